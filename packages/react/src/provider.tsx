import { forwardRef, useMemo, useState } from 'react'
import { readSetup, type SetupProps } from './config/setup'
import { person } from './runtime/drivers/person'
import { useGameState, useLatest, usePageEffect, useSteady } from './hooks'
import { Stage, type StageProps } from './parts/stage'
import { createSolo, type Driver } from './runtime/solo'
import type { Callbacks } from './runtime/subscribers/host'
import type { Labelled } from './games/labels'

/** The props of `GameProvider`. Any others go to its root, the element that takes the focus. */
export interface GameProviderProps extends SetupProps, Callbacks, StageProps, Labelled {
  /** False if you advance `game` yourself. Default true. */
  clock?: boolean
  /** The prefix of what is kept in `localStorage`. Null keeps nothing. Default `'blocks'`. */
  storageKey?: string | null
  /** @internal Says whose data is kept. */
  playerToken?: string
  /** @internal Adds to how a person's games are dealt and followed. Read once. */
  aroundPerson?: (person: Driver) => Driver
}

/** Holds one game, runs its clock, takes its keys and saves it. Parts and hooks go inside. */
export const GameProvider = /* @__PURE__ */ forwardRef<HTMLDivElement, GameProviderProps>(
  function GameProvider(props, ref) {
    const { mode, options, rules, seed, board, queue, game, from, saved, ...others } = props
    const { handling, theme, defaultSettings, lock, coverPause, drill, ...further } = others
    const { clock = true, storageKey = 'blocks', onEvent, onGameOver, onUpdate, aroundPerson, ...rest } = further
    const { playerToken, ...stage } = rest
    const { suspended } = stage
    const takesKeys = stage.keyboard !== 'none'

    const which = { mode, options, rules, seed, board, queue, from, saved }
    const given = useSteady({ ...which, handling, theme, defaultSettings, lock, coverPause, drill })
    const setup = useMemo(() => readSetup({ ...given, game }), [given, game])
    const table = useMemo(
      () => ({ setup, storageKey, playerToken, clock, takesKeys }),
      [setup, storageKey, playerToken, clock, takesKeys],
    )
    const callbacks = useLatest({ onEvent, onGameOver, onUpdate })
    const [solo] = useState(() => createSolo(table, aroundPerson?.(person(callbacks)) ?? person(callbacks)))
    const [, setMounted] = useState(false)

    usePageEffect(() => {
      if (!suspended) solo.configure(table)
      // Parts subscribe only after the first paint, unless another render comes before it.
      setMounted(true)
    }, [solo, table, suspended])
    usePageEffect(() => (suspended ? undefined : solo.suspend), [solo, suspended])

    const status = useGameState(solo, (state) => state.snapshot.status)
    const isAutoplay = useGameState(solo, (state) => state.driver === 'bot')

    return (
      <Stage
        part="game"
        {...stage}
        runtime={solo}
        rootRef={ref}
        data-part="game"
        data-status={status}
        data-autoplay={isAutoplay ? '' : undefined}
      />
    )
  },
)
