import { createGame } from '@blocks/core'
import { useState } from 'react'
import type { Runtime } from '../hooks'
import type { ModeOptions } from '../config/modes'
import { ICONS, Tool } from '../parts/icon'
import type { GameState } from '../session/store'
import { useScreenWords } from '../words/words'
import { Dialog } from './dialog'
import { capitalized, Choice, Switch } from './fields'

const SPEEDS = ['slow', 'medium', 'fast', 'sprint'] as const

/** The options that a run is played under. With its seed, they are its four conditions. */
export const conditionsOf = ({ setup, choices, game: { rules } }: GameState) =>
  ({
    speed: choices?.speed ?? setup.options?.speed ?? 'medium',
    ghost: rules.ghost,
    hold: rules.hold,
  }) satisfies ModeOptions

export function SetupScreen({ runtime }: { runtime: Runtime }) {
  const words = useScreenWords()
  const [choices, setChoices] = useState(() => conditionsOf(runtime.store.getState()))
  const [seed, setSeed] = useState(() => runtime.store.getState().snapshot.seed)

  function start() {
    runtime.input.focus()
    runtime.restart(seed.trim() || createGame().snapshot().seed, choices)
    runtime.controls.start()
  }

  return (
    <Dialog runtime={runtime} title={words('setUp')} onSubmit={start}>
      <Choice
        label={words('speed')}
        value={choices.speed}
        names={SPEEDS.map((speed) => [speed, words(`speed${capitalized(speed)}`)])}
        onChange={(speed) => setChoices({ ...choices, speed })}
      />
      <div className="blocks-setting">
        <label className="blocks-setting">
          {words('seed')}
          <input
            type="text"
            value={seed}
            maxLength={256}
            autoCapitalize="none"
            onChange={(event) => setSeed(event.currentTarget.value)}
          />
        </label>
        <Tool label={words('freshSeed')} path={ICONS.rotateCw} onClick={() => setSeed(createGame().snapshot().seed)} />
      </div>
      <Switch label={words('ghost')} isOn={choices.ghost} onChange={(ghost) => setChoices({ ...choices, ghost })} />
      <Switch label={words('hold')} isOn={choices.hold} onChange={(hold) => setChoices({ ...choices, hold })} />
      <button type="button" part="button" className="blocks-button" data-main onClick={start}>
        {words('start')}
      </button>
    </Dialog>
  )
}
