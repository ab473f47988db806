import { useState } from 'react'
import { Problem } from '../controls/fields'
import { Icon } from '../controls/icon'
import { Panel, type PanelProps } from '../controls/panel'
import { useLanguage } from './context'
import { LANGUAGES, matchLanguage, TAGS } from './languages'

export function LanguageButton({ onClick }: { onClick(): void }) {
  const { words, labels } = useLanguage()
  const { name } = LANGUAGES[matchLanguage(labels.locale)!]
  return (
    <button type="button" className="button" aria-label={`${words.language}: ${name}`} onClick={onClick}>
      <Icon name="language" />
      <span translate="no">{name}</span>
    </button>
  )
}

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
            <span translate="no">{LANGUAGES[tag].name}</span>
            {tag === labels.locale && <Icon name="check" />}
          </button>
        ))}
      </div>
      <Problem>{hasFailed && words.languageFailed}</Problem>
      <p className="small">{words.modelTranslated}</p>
    </Panel>
  )
}
