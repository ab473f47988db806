import { forwardRef, useMemo, useState } from 'react'
import { readSetup, type DecidedProps, type SetupProps } from './config/setup'
import { unseal, type Featured } from './games/feature'
import type { Labelled } from './games/labels'
import { useCan, useGameState, useLatest } from './hooks'
import { useInPage, useOpenFeatures, useSaidBy } from './parts/provide'
import { Stage, type StageProps } from './parts/stage'
import { person } from './runtime/drivers/person'
import { createSolo, type SoloTerms } from './runtime/solo'
import type { Callbacks } from './runtime/subscribers/host'

/** The props of `GameProvider`. Any others go to its root, the element that takes the focus. */
export interface GameProviderProps extends SetupProps, Callbacks, StageProps, Labelled, Featured {
  /** False if you advance `game` yourself. Default true. */
  clock?: boolean
  /** The prefix of what is kept in `localStorage`. Null keeps nothing. Default `'blocks'`. */
  storageKey?: string | null
}

/** Holds one game, runs its clock, takes its keys and saves it. Parts and hooks go inside. */
export const GameProvider = /* @__PURE__ */ forwardRef<HTMLDivElement, GameProviderProps>(
  function GameProvider(props, ref) {
    const { mode, options, rules, seed, board, queue, game, from, saved, ...others } = props
    const { handling, theme, defaultSettings, lock, coverPause, drill, ...further } = others
    const { clock = true, storageKey = 'blocks', onEvent, onGameOver, onUpdate, features, ...stage } = further
    const plugins = useOpenFeatures(unseal(features), storageKey)
    const suspended = stage.suspended || plugins.some(({ holdsBack }) => holdsBack)
    const takesKeys = stage.keyboard !== 'none'

    const which = { mode, options, rules, seed, board, queue, game, from, saved }
    const given: DecidedProps = { ...which, handling, theme, defaultSettings, lock, coverPause, drill }
    const decided = useSaidBy(plugins, () => {
      const { game, ...data } = plugins.reduce((before, { setUp }) => setUp?.(before) ?? before, given)
      return { data, keepsGame: !!game }
    })
    const setup = useMemo(
      () => readSetup({ ...decided.data, game: decided.keepsGame ? game : undefined }),
      [decided, game],
    )
    const terms = useMemo((): SoloTerms => {
      const playerToken = plugins.find((plugin) => plugin.playerToken)?.playerToken
      return { setup, storageKey, playerToken, plugins, clock, takesKeys }
    }, [setup, storageKey, plugins, clock, takesKeys])
    const callbacks = useLatest({ onEvent, onGameOver, onUpdate })
    const [solo] = useState(() => createSolo(terms, person(callbacks)))
    useInPage(solo, terms, suspended)

    const status = useGameState(solo, (state) => state.snapshot.status)
    const isAutoplay = useCan(solo, 'takeOver')

    return (
      <Stage
        part="game"
        {...stage}
        suspended={suspended}
        runtime={solo}
        features={plugins}
        rootRef={ref}
        data-part="game"
        data-status={status}
        data-autoplay={isAutoplay ? '' : undefined}
      />
    )
  },
)
