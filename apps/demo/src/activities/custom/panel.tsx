import type { FormEvent } from 'react'
import { modeChoices } from '../../controls/choices'
import { CopyButton } from '../../controls/copy-button'
import { SelectField } from '../../controls/fields'
import { Panel } from '../../controls/panel'
import { useUnsent } from '../../controls/use-unsent'
import { describeRules, linkTo } from '../../link/write-link'
import { HANDLING_FIELDS, readForm, type Form } from '../../setup/form'
import { useFields } from '../../setup/use-fields'
import { words as setupWords } from '../../setup/words'
import { useLanguage, useWords } from '../../words/context'
import type { ActivityPanelProps } from '../activity'
import { firstForm, remember } from './remembered'

/** Something that came with the game in play and has no field. */
const Kept = ({ text, action, onRemove }: { text: string; action: string; onRemove(): void }) => (
  <div className="kept">
    <p>{text}</p>
    <button type="button" className="button" onClick={onRemove}>
      {action}
    </button>
  </div>
)

/** Sets up any game, starting from the one in play. */
export function CustomPanel({ link, game, onPlay, onClose }: ActivityPanelProps) {
  const { words, labels } = useLanguage()
  const own = useWords(setupWords)
  const [form, setForm] = useUnsent('custom', () => {
    const { mode } = link.props
    // A set-up screen may have changed the rules since the link was read.
    return firstForm({ ...link.props, ...(game && mode && !link.replay && describeRules(game.rules, mode)) })
  })
  const { props, fault } = readForm(form)
  const { field, group, rules, problem } = useFields({
    form,
    fault,
    onChange: (changes) => setForm({ ...form, changes: { ...form.changes, ...changes } }),
  })
  const { kept } = form
  const keep = (changes: Form['kept']) => setForm({ ...form, kept: { ...kept, ...changes } })

  function play(event: FormEvent) {
    event.preventDefault()
    if (!props) return
    if (link.props.storageKey !== null) remember(form)
    onPlay(linkTo(props))
  }

  return (
    <Panel title={words.customTitle} onClose={onClose}>
      <form className="custom stack" onSubmit={play}>
        <div className="fields">
          <SelectField
            label={words.mode}
            value={form.mode}
            choices={modeChoices(words)}
            onChange={(mode) => setForm({ ...form, mode })}
          />
          {['seed', 'theme', 'speed', 'endless', 'drill'].map(field)}
        </div>
        {kept?.rules && (
          <Kept text={own.keptRules} action={own.removeRules} onRemove={() => keep({ rules: undefined })} />
        )}
        {(kept?.board || kept?.queue) && (
          <Kept
            text={own.keptPosition}
            action={own.removePosition}
            onRemove={() => keep({ board: undefined, queue: undefined })}
          />
        )}
        {rules}
        {group(words.handlingGroup, HANDLING_FIELDS)}
        <p className="small">{words.settingsWin}</p>
        <div className="panel-foot stack">
          {problem}
          <div className="actions">
            <button type="button" className="button" onClick={() => setForm({ mode: form.mode, changes: {} })}>
              {labels.reset}
            </button>
            <CopyButton
              className="button"
              icon="link"
              label={words.copyLink}
              text={() => linkTo(props!)}
              disabled={!props}
            />
            <button className="button main" disabled={!props}>
              {labels.play}
            </button>
          </div>
        </div>
      </form>
    </Panel>
  )
}
