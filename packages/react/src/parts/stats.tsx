import { isRace } from '@blocks/core'
import { forwardRef, useEffect, useState } from 'react'
import { useGameState, useRuntime, useSessionState, type Runtime } from '../hooks'
import { checkChoice } from '../base/check'
import { useScreenWords } from '../words'
import type { Figure } from '../config/figures'
import { addedAs, figureLabel, figureNames, figuresFor, figureText } from './figures'
import { Root, type PartProps } from './part'
import { breakingAtSlash } from './slashes'
import { useFeatures } from './slots'

/** The props of `Stats`. */
export interface StatsProps extends PartProps {
  /** The figures to show, in order. Default those that the rules call for. */
  show?: readonly Figure[]
}

const URGENT_MS = 10_000

/** Not a round number, so that the last digit of the hundredths runs too. */
const HUNDREDTHS_MS = 47

/** While the game is in play, wakes the clock whenever a time on screen is about to change. */
function useTicking(runtime: Runtime, figure: Figure) {
  const isTime = figure === 'time' || figure === 'timeLeft'
  const ticks = useSessionState(
    runtime,
    ({ live, policy, status }) => isTime && live && policy.keepsTime && status === 'playing',
  )
  useEffect(() => {
    if (!ticks) return
    let timer: ReturnType<typeof setTimeout>
    function tick() {
      const { game, snapshot } = runtime.store.getState()
      const toNextSecond = figure === 'time' ? 1000 - (snapshot.timeMs % 1000) : (snapshot.timeLeftMs ?? 0) % 1000
      const wait = figure === 'time' && isRace(game.rules) ? HUNDREDTHS_MS : Math.max(toNextSecond || 1000, 20)
      timer = setTimeout(() => {
        runtime.session.catchUp()
        tick()
      }, wait)
    }
    tick()
    return () => clearTimeout(timer)
  }, [runtime, figure, ticks])
}

interface FigureProps {
  runtime: Runtime
  figure: Figure
  /** 1 for the figure that matters most. On a result that one is large, and in a small box the others give way. */
  rank?: number
  isResult?: boolean
}

/** A longer value gets smaller type. */
const lengthOf = ({ length }: string) => (length > 7 ? 'longest' : length > 5 ? 'long' : undefined)

/** What a player cannot do without, wherever it is listed. */
const PRESSING: readonly Figure[] = ['timeLeft', 'scoreLeft', 'stageLines', 'target', 'score']

/** Those past the seventh give way together. */
const LAST_RANK = 7

export function FigureView({ runtime, figure, rank, isResult }: FigureProps) {
  const words = useScreenWords()
  const features = useFeatures()
  const [, redraw] = useState(false)
  const chunk = addedAs(figure, features)?.chunk
  useEffect(() => (chunk?.store.getState().module ? undefined : chunk?.run(() => redraw(true))), [chunk])
  const text = useGameState(runtime, (state) => figureText(figure, state, words, features) ?? '–')
  const label = useGameState(runtime, (state) => figureLabel(figure, state, words, features))
  const isUrgent = useGameState(
    runtime,
    ({ snapshot }) => figure === 'timeLeft' && (snapshot.timeLeftMs ?? Infinity) < URGENT_MS,
  )
  useTicking(runtime, figure)
  return (
    <div className="blocks-figure" part="stat" data-rank={rank} data-urgent={isUrgent ? '' : undefined}>
      <dt className="blocks-caption">{breakingAtSlash(label)}</dt>
      <dd {...{ [isResult ? 'data-result' : 'data-stat']: figure }} data-length={lengthOf(text)}>
        {text}
      </dd>
    </div>
  )
}

/** The figures of the rules, and of the features around. Each renders alone. */
export const Stats = /* @__PURE__ */ forwardRef<HTMLDivElement, StatsProps>(function Stats(
  { show, ...attributes },
  ref,
) {
  const runtime = useRuntime('Stats')
  const features = useFeatures()
  // Selected as text, which stays the same from one change of the game to the next.
  const usual = useGameState(runtime, (state) => figuresFor(state, features).join())
  const figures = show ? [...new Set(show)] : (usual.split(',') as Figure[])
  for (const figure of figures) checkChoice('show', figureNames(features), figure)
  // A feature's are shown only to a player who asked for them, so only the mode's first two figures matter more.
  const askedFor = figures.filter((figure) => addedAs(figure, features))
  const byImportance = [...PRESSING, ...figures.slice(0, 2), ...askedFor, ...figures]
  const ranked = [...new Set(byImportance)].filter((figure) => figures.includes(figure))
  const rankOf = (figure: Figure) => Math.min(ranked.indexOf(figure) + 1, LAST_RANK)
  return (
    <Root name="stats" rootRef={ref} {...attributes}>
      <dl>
        {figures.map((figure) => (
          <FigureView key={figure} runtime={runtime} figure={figure} rank={rankOf(figure)} />
        ))}
      </dl>
    </Root>
  )
})
