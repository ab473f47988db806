import { createGame, type Game } from '@blocks/core'
import { useState, type ReactNode } from 'react'
import type { SetUpField } from '../config/modes'
import { foldSeed } from '../config/seed-field'
import { useCan, useGameState, useSolo } from '../hooks'
import { ICONS, Tool } from '../parts/icon'
import { CardButton } from '../parts/status'
import type { Solo } from '../runtime/solo'
import { openConditions, type Conditions } from '../storage/conditions'
import { useRunWords } from '../words/runs'
import { conditionsOf, describeCondition } from './conditions'
import { Dialog } from './dialog'
import { capitalized, Choice, Switch } from './fields'

const SPEEDS = ['slow', 'medium', 'fast', 'sprint'] as const

/** What was typed on the screen, for as long as the game behind it waits. */
const drafts = /* @__PURE__ */ new WeakMap<Game, Conditions>()

const freshSeed = () => createGame().snapshot().seed

export function SetupScreen() {
  const solo = useSolo('Screens')
  return <Form key={useGameState(solo, ({ setup }) => setup.signature)} solo={solo} />
}

function Form({ solo }: { solo: Solo }) {
  const words = useRunWords()
  const state = solo.store.getState()
  const { mode, profile } = state.setup
  const fields = profile.setUp ?? []
  const [draft, setDraft] = useState(() => drafts.get(state.game) ?? conditionsOf(state))
  const [kept] = useState(() => openConditions(solo.shelf(), mode))
  const [earlier] = useState(kept.read)
  const hasSavedGame = useCan(solo, 'continueSaved')
  const { seed, choices } = draft

  /** A seed that came from a link or an earlier run is exact, and only what was typed is tidied. */
  function tidied({ seed, choices }: Conditions): Conditions {
    const isExact = [conditionsOf(solo.store.getState()), ...earlier].some((known) => known.seed === seed)
    return { seed: (isExact ? seed : foldSeed(seed)) || freshSeed(), choices }
  }

  function change(next: Conditions) {
    // A game that waits is dealt again at once, so it is the one that was typed however the screen is left.
    if (solo.store.getState().snapshot.status === 'ready') {
      const { seed, choices } = tidied(next)
      solo.play(solo.deal(seed, choices), { choices, hidesDeal: true })
    }
    drafts.set(solo.store.getState().game, next)
    setDraft(next)
  }

  function start() {
    const conditions = tidied(draft)
    solo.router.focus()
    solo.restart(conditions.seed, { choices })
    kept.add(conditions)
    solo.session.request('confirm')
  }

  const toggle = (name: 'ghost' | 'hold') => (
    <Switch
      key={name}
      label={words(name)}
      isOn={!!choices[name]}
      onChange={(isOn) => change({ seed, choices: { ...choices, [name]: isOn } })}
    />
  )

  const inputs: Record<SetUpField, ReactNode> = {
    speed: (
      <Choice
        key="speed"
        label={words('speed')}
        value={choices.speed ?? 'medium'}
        names={SPEEDS.map((speed) => [speed, words(`speed${capitalized(speed)}`)])}
        onChange={(speed) => change({ seed, choices: { ...choices, speed } })}
      />
    ),
    seed: (
      <div key="seed" className="blocks-setting">
        <label className="blocks-setting">
          <span>{words('seed')}</span>
          <input
            type="text"
            value={seed}
            maxLength={256}
            autoCapitalize="none"
            onChange={(event) => change({ seed: event.currentTarget.value, choices })}
          />
        </label>
        <Tool label={words('freshSeed')} path={ICONS.rotateCw} onClick={() => change({ seed: freshSeed(), choices })} />
      </div>
    ),
    ghost: toggle('ghost'),
    hold: toggle('hold'),
  }

  const summaryOf = (conditions: Conditions) =>
    fields
      .filter((field) => field === 'speed' || field === 'seed' || !conditions.choices[field])
      .map((field) => {
        const value = describeCondition(field, conditions, words)
        return field === 'speed' || field === 'seed' ? value : `${words(field)}: ${value}`
      })
      .join(' · ')

  return (
    <Dialog runtime={solo} title={words('setUp')} onSubmit={start}>
      {earlier.length > 0 && (
        <Choice
          label={words('earlierRuns')}
          value={String(earlier.findIndex((other) => JSON.stringify(other) === JSON.stringify(draft)))}
          names={[['-1', '–'], ...earlier.map((other, index) => [String(index), summaryOf(other)] as const)]}
          onChange={(index) => change(earlier[Number(index)] ?? draft)}
        />
      )}
      {fields.map((field) => inputs[field])}
      <button type="button" part="button" className="blocks-button" data-main onClick={start}>
        {words('start')}
      </button>
      {hasSavedGame && (
        <CardButton runtime={solo} onClick={() => solo.session.request('continueSaved')}>
          {words('continueSaved')}
        </CardButton>
      )}
    </Dialog>
  )
}
