import { forwardRef, useEffect } from 'react'
import { useGameState, useRuntime, useSessionState, type Runtime } from '../hooks'
import { checkChoice, isRace } from '../config/modes'
import { useScreenWords } from '../words/words'
import { figureLabel, FIGURES, figuresFor, figureText, type Figure } from './figures'
import { Root, type PartProps } from './part'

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

export function FigureView({ runtime, figure, isResult }: { runtime: Runtime; figure: Figure; isResult?: boolean }) {
  const words = useScreenWords()
  const text = useGameState(runtime, (state) => figureText(figure, state, words) ?? '–')
  const label = useGameState(runtime, (state) => figureLabel(figure, state))
  const isUrgent = useGameState(
    runtime,
    ({ snapshot }) => figure === 'timeLeft' && (snapshot.timeLeftMs ?? Infinity) < URGENT_MS,
  )
  useTicking(runtime, figure)
  return (
    <div className="blocks-figure" part="stat" data-urgent={isUrgent ? '' : undefined}>
      <dt className="blocks-caption">{words(label)}</dt>
      <dd {...{ [isResult ? 'data-result' : 'data-stat']: figure }} data-long={text.length > 7 ? '' : undefined}>
        {text}
      </dd>
    </div>
  )
}

/** Score, lines, level and whatever else the mode counts. Each figure renders alone. */
export const Stats = /* @__PURE__ */ forwardRef<HTMLDivElement, StatsProps>(function Stats(
  { show, ...attributes },
  ref,
) {
  const runtime = useRuntime('Stats')
  // Selected as text, which stays the same from one change of the game to the next.
  const usual = useGameState(runtime, (state) => figuresFor(state).join())
  const figures = show ?? (usual.split(',') as Figure[])
  for (const figure of figures) checkChoice('show', Object.keys(FIGURES), figure)
  return (
    <Root name="stats" rootRef={ref} {...attributes}>
      <dl>
        {figures.map((figure) => (
          <FigureView key={figure} runtime={runtime} figure={figure} />
        ))}
      </dl>
    </Root>
  )
})
