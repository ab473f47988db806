import { forwardRef, useMemo, useState } from 'react'
import { useLatest, usePageEffect, useSteady } from '../hooks'
import { createWords } from '../base/words'
import { MatchScreens } from '../match/screens'
import { championOf, playersOf } from '../match/series'
import { checkDriver, readMatchSetup, type MatchSetupProps } from '../match/setup'
import { MatchStage, type MatchStageProps } from '../match/stage'
import { createMatchTable } from '../match/table'
import { allMatchWords } from '../match/words'
import type { Labelled } from './labels'
import { tellingHost } from '../match/host'
import { organiseMatches } from '../match/organiser'
import { useInPage, useOpenFeatures, type FeatureList } from '../parts/provide'
import type { Feature } from '../runtime/feature'

/** The props of `MatchProvider`. Any others go to its root, the element that takes the focus. */
export interface MatchProviderProps extends MatchSetupProps, MatchStageProps, Labelled {
  /** @internal Those of a whole match. */
  features?: FeatureList
}

/** Splits the props that say which match is played from the rest, checks them, and opens the features. */
export function useMatchSetup<Props extends MatchProviderProps>(props: Props, ours: FeatureList) {
  const { opponent, level, driver, firstTo, seed, options, names, saved, ...others } = props
  const { handling, theme, defaultSettings, lock, coverPause, storageKey = 'blocks', playerToken, ...further } = others
  const { onEvent, onUpdate, features: more = [], ...rest } = further
  const callbacks = useLatest({ onEvent, onUpdate })
  const features = useOpenFeatures([...ours, ...more, tellingHost(callbacks)], storageKey)
  const which = { opponent, level, firstTo, seed, options, names, saved }
  const given = useSteady({ ...which, handling, theme, defaultSettings, lock, coverPause, storageKey, playerToken })
  checkDriver(driver)
  // A driver that is written inline is a new object in each render, and must not start a new match.
  const latestDriver = useLatest(driver)
  const hasDriver = !!driver
  const setup = useMemo(() => {
    const sit: NonNullable<typeof driver>['sit'] = (seat) => latestDriver.current!.sit(seat)
    return readMatchSetup({ ...given, driver: hasDriver ? { sit } : undefined }, features)
  }, [given, hasDriver, latestDriver, features])
  return [setup, { ...rest, features }] as const
}

const MATCH_SCREENS: Feature = { name: 'screens', slots: { cards: MatchScreens } }

/** Holds a match on this device: its seats, its clock, its keys and its save. `Seat`, parts and hooks go inside. */
export const MatchProvider = /* @__PURE__ */ forwardRef<HTMLDivElement, MatchProviderProps>(
  function MatchProvider(props, ref) {
    const [setup, { onMatchOver, ...stage }] = useMatchSetup(props, [MATCH_SCREENS])
    const { suspended } = stage
    const labels = useSteady(stage.labels)
    const words = useMemo(() => createWords(labels, allMatchWords), [labels])
    const latest = useLatest({ words, onMatchOver, takesKeys: stage.keyboard !== 'none' })
    const [table] = useState(() => {
      const players = playersOf(setup, words, setup.level ?? 1, [])
      return createMatchTable(setup, { players, round: 1, firstTo: setup.firstTo, result: null })
    })
    const [organiser] = useState(() =>
      organiseMatches(table, {
        words: () => latest.current.words,
        takesKeys: () => latest.current.takesKeys,
        onRoundOver: (result) =>
          latest.current.onMatchOver?.({ ...result, champion: championOf(table.store.getState()) }),
      }),
    )
    useInPage(organiser, setup, suspended)
    usePageEffect(() => organiser.announce(), [organiser, words])

    return <MatchStage {...stage} table={table} rootRef={ref} chooseLevel={organiser.chooseLevel} />
  },
)
