import { useState } from 'react'
import { capitalized, modeChoices, pieceChoices, themeChoices } from '../../controls/choices'
import { CopyButton } from '../../controls/copy-button'
import { CheckField, Problem, SelectField, TextField, type Choices } from '../../controls/fields'
import { Panel } from '../../controls/panel'
import { MODES, OPENING_MODE } from '../../modes'
import { useLanguage } from '../../words/context'
import type { ActivityPanelProps } from '../activity'
import { changesOf, customLink, defaultsOf, modeTakes } from './form'

const GRAVITIES = ['naive', 'sticky', 'cascade'] as const

/** Every option of every mode, starting from those of the game in play. */
export function CustomPanel({ link: { props }, onPlay, onClose }: ActivityPanelProps) {
  const { words, labels } = useLanguage()
  const [mode, setMode] = useState(props.mode ?? OPENING_MODE)
  const [changes, setChanges] = useState(() => changesOf(props))
  const defaults = defaultsOf(mode)
  const { link, problem } = customLink(mode, changes)

  const field = (name: string, label: string) => ({
    label,
    value: changes[name] ?? defaults[name] ?? '',
    onChange: (value: string | boolean) => setChanges({ ...changes, [name]: String(value) }),
  })
  const number = (name: string, label: string) => (
    <TextField {...field(name, label)} inputMode="numeric" placeholder={defaults[name] ?? labels.themeDefault} />
  )
  const time = (name: string, label: string) => number(name, `${label}\u00a0(ms)`)
  const select = (name: string, label: string, choices: Choices<string>) =>
    modeTakes(mode, name) && <SelectField {...field(name, label)} choices={choices} />
  const check = (name: string, label: string) =>
    modeTakes(mode, name) && <CheckField {...field(name, label)} value={field(name, label).value === 'true'} />
  const speeds = (MODES[mode].variants ?? []).flatMap(({ speed }) =>
    speed ? [[speed, labels[`speed${capitalized(speed)}`]] as const] : [],
  )

  return (
    <Panel title={words.customTitle} onClose={onClose}>
      <form
        className="custom stack"
        onSubmit={(event) => {
          event.preventDefault()
          if (!problem) onPlay(link)
        }}
      >
        <div className="fields">
          <SelectField label={words.mode} value={mode} choices={modeChoices(words)} onChange={setMode} />
          <TextField {...field('seed', labels.seed)} placeholder={words.random} />
          {select('theme', labels.theme, themeChoices(labels))}
          {select('speed', labels.speed, speeds)}
          {check('endless', words.endless)}
        </div>
        <fieldset className="fields">
          <legend>{words.wellGroup}</legend>
          {number('width', words.width)}
          {number('height', words.height)}
          {number('startLevel', words.startLevel)}
          {number('garbageRows', words.garbageRows)}
          {select('pieces', labels.pieces, pieceChoices(words))}
          {check('ghost', labels.ghost)}
          {check('hold', labels.hold)}
        </fieldset>
        <fieldset className="fields">
          <legend>{words.clearsGroup}</legend>
          {select(
            'lineGravity',
            words.lineGravity,
            GRAVITIES.map((gravity) => [gravity, words[gravity]]),
          )}
          {time('lineClearDelayMs', words.lineClearDelayMs)}
          {time('lineGravityDelayMs', words.lineGravityDelayMs)}
        </fieldset>
        <fieldset className="fields">
          <legend>{words.handlingGroup}</legend>
          {time('dasMs', labels.dasMs)}
          {time('arrMs', labels.arrMs)}
          {time('softDropMs', labels.softDropMs)}
          {time('slamMs', words.slamMs)}
        </fieldset>
        <p className="small">{words.settingsWin}</p>
        <div className="panel-foot stack">
          <Problem lang="en">{problem}</Problem>
          <div className="actions">
            <button type="button" className="button" onClick={() => setChanges({})}>
              {labels.reset}
            </button>
            <CopyButton className="button" icon="link" label={words.copyLink} text={() => link} disabled={!!problem} />
            <button className="button main" disabled={!!problem}>
              {labels.play}
            </button>
          </div>
        </div>
      </form>
    </Panel>
  )
}
