import type { PastGame } from '../../storage/history'
import type { PastFigure } from './past-figures'
import { useTrainingWords } from './words'

/** One figure over past games, oldest on the left, between its lowest and highest values. */
export function ProgressChart({ games, figure }: { games: readonly PastGame[]; figure: PastFigure }) {
  const words = useTrainingWords()
  const values = games.flatMap((game) => figure.read(game) ?? [])
  if (!values.length) return null

  const [low, high] = [Math.min(...values), Math.max(...values)]
  const percent = (part: number, whole: number) => (whole ? (100 * part) / whole : 50)
  const points = values.map(
    (value, index) => `${percent(index, values.length - 1)} ${percent(high - value, high - low)}`,
  )
  // A line of no length with round ends is a dot that stays round however the chart is stretched.
  const dots = points.map((point) => `M${point}h0`)
  const show = (value: number) => figure.show(value, words)
  const trend = { figure: words(figure.label), first: show(values[0]!), last: show(values.at(-1)!) }

  return (
    <div className="blocks-progress" role="img" aria-label={words('historyTrend', trend)}>
      <span>{show(high)}</span>
      <span>{show(low)}</span>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        <path data-line="bounds" d="M0 0h100M0 100h100" />
        <path data-line="trend" d={`M${points.join('L')}`} />
        <path data-line="games" d={dots.join('')} />
        <path data-line="newest" d={dots.at(-1)} />
      </svg>
    </div>
  )
}
