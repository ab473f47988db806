import { useState } from 'react'
import { Problem } from '../controls/fields'
import { Icon } from '../controls/icon'
import { Panel, type PanelProps } from '../controls/panel'
import { useLanguage } from '../words/context'
import { LANGUAGES, TAGS } from '../words/languages'

export function LanguagePanel({ onClose }: PanelProps) {
  const { words, labels, choose } = useLanguage()
  const [hasFailed, setFailed] = useState(false)
  return (
    <Panel title={words.language} onClose={onClose}>
      <div className="languages">
        {TAGS.map((tag) => (
          <button
            key={tag}
            type="button"
            className="button"
            lang={tag}
            aria-pressed={tag === labels.locale}
            data-first={tag === labels.locale || undefined}
            onClick={() => choose(tag).then(onClose, () => setFailed(true))}
          >
            {LANGUAGES[tag].name}
            {tag === labels.locale && <Icon name="check" />}
          </button>
        ))}
      </div>
      <Problem>{hasFailed && words.languageFailed}</Problem>
      <p className="small">{words.modelTranslated}</p>
    </Panel>
  )
}
