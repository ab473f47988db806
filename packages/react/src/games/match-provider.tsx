import { forwardRef, useMemo, useRef, useState } from 'react'
import { useLatest, usePageEffect, useSteady } from '../hooks'
import { createWords } from '../base/words'
import { MatchScreens } from '../match/screens'
import { organiseSeries, playersOf, type Series } from '../match/series'
import { checkDriver, readMatchSetup, type MatchSetupProps } from '../match/setup'
import { MatchStage, type MatchStageProps } from '../match/stage'
import { createTable } from '../match/table'
import { allMatchWords } from '../match/words'
import type { Labelled } from './labels'

/** The props of `MatchProvider`. Any others go to its root, the element that takes the focus. */
export interface MatchProviderProps extends MatchSetupProps, MatchStageProps, Labelled {}

/** Splits the props that say which match is played from the rest, and checks them. */
export function useMatchSetup<Props extends MatchSetupProps>(props: Props) {
  const { opponent, level, driver, firstTo, seed, options, names, ...others } = props
  const { handling, theme, defaultSettings, lock, coverPause, storageKey, ...rest } = others
  const which = { opponent, level, firstTo, seed, options, names }
  const given = useSteady({ ...which, handling, theme, defaultSettings, lock, coverPause, storageKey })
  checkDriver(driver)
  // A driver that is written inline is a new object in each render, and must not start a new match.
  const latestDriver = useLatest(driver)
  const hasDriver = !!driver
  const setup = useMemo(() => {
    const sit: NonNullable<typeof driver>['sit'] = (seat) => latestDriver.current!.sit(seat)
    return readMatchSetup({ ...given, driver: hasDriver ? { sit } : undefined })
  }, [given, hasDriver, latestDriver])
  return [setup, rest] as const
}

/** Holds a match on this device: its seats, its clock, its keys and its save. `Seat`, parts and hooks go inside. */
export const MatchProvider = /* @__PURE__ */ forwardRef<HTMLDivElement, MatchProviderProps>(
  function MatchProvider(props, ref) {
    const [setup, { onMatchOver, ...stage }] = useMatchSetup(props)
    const { suspended } = stage
    const labels = useSteady(stage.labels)
    const words = useMemo(() => createWords(labels, allMatchWords), [labels])
    const latest = useLatest({ words, onMatchOver, takesKeys: stage.keyboard !== 'none' })
    const [table] = useState(() => {
      const players = playersOf(setup, words, setup.level ?? 1, [])
      return createTable(setup, { players, round: 1, firstTo: setup.firstTo, result: null })
    })
    const organised = useRef<{ series: Series; name: string }>(undefined)
    const [, setMounted] = useState(false)

    usePageEffect(() => {
      if (suspended) return
      const name = JSON.stringify([setup.identity, setup.storageKey])
      const isOther = name !== organised.current?.name
      if (isOther) organised.current?.series.stop()
      table.configure(setup)
      if (isOther) {
        const series = organiseSeries(table, {
          words: () => latest.current.words,
          takesKeys: () => latest.current.takesKeys,
          onRoundOver: (result) => latest.current.onMatchOver?.(result),
        })
        organised.current = { series, name }
      } else organised.current!.series.announce()
      // Parts subscribe only after the first paint, unless another render comes before it.
      setMounted(true)
    }, [table, setup, words, latest, suspended])

    usePageEffect(() => {
      if (suspended) return
      return () => {
        organised.current?.series.putAway()
        table.session.setLive(false)
      }
    }, [table, suspended])

    return (
      <MatchStage
        {...stage}
        table={table}
        rootRef={ref}
        screens={MatchScreens}
        chooseLevel={(level) => organised.current?.series.chooseLevel(level)}
      />
    )
  },
)
