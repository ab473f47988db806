import type { ClearCount, Statistics } from '@blocks/core/replay'
import { MAX_SPLITS } from '../../storage/history'
import { FigureTable } from './figure-table'
import { useTrainingWords, type TrainingWords } from './words'

const LINES_PER_SPLIT = 10
const SHORT_CLEARS = ['clearKind1', 'clearKind2', 'clearKind3'] as const

function nameOf({ lines, spin }: ClearCount, words: TrainingWords): string {
  const clear = words(SHORT_CLEARS[lines - 1] ?? 'clearKindMany', { count: lines })
  return spin === 'none' ? clear : words(spin === 'full' ? 'clearKindFull' : 'clearKindMini', { clear })
}

function Clears({ statistics: { clears, perfectClears } }: { statistics: Statistics }) {
  const words = useTrainingWords()
  const rows = clears.map((kind) => [nameOf(kind, words), words.number(kind.count)])
  if (perfectClears) rows.push([words('clearKindPerfect'), words.number(perfectClears)])
  return (
    <>
      <b>{words('clearKinds')}</b>
      <FigureTable name="clears" label={words('clearKinds')} rows={rows} />
    </>
  )
}

function Splits({ splits, bestSplits }: { splits: readonly number[]; bestSplits: readonly number[] }) {
  const words = useTrainingWords()
  const gap = (ms: number) => (
    <span data-ahead={ms < 0 ? '' : undefined}>{(ms < 0 ? '−' : '+') + words.number(Math.abs(ms) / 1000, 2)}</span>
  )
  const columns = [words('lines'), words('time'), ...(bestSplits.length ? [words('againstBest')] : [])]
  const rows = splits.slice(0, MAX_SPLITS).map((timeMs, index) => {
    const best = bestSplits[index]
    const cells = [words.number((index + 1) * LINES_PER_SPLIT), words.time(timeMs, 2)]
    return bestSplits.length ? [...cells, best === undefined ? '–' : gap(timeMs - best)] : cells
  })
  return (
    <>
      <b>{words('splits')}</b>
      <FigureTable name="splits" label={words('splits')} columns={columns} rows={rows} />
    </>
  )
}

interface GameStatisticsProps {
  statistics: Statistics
  /** Those of the best game before this one. */
  bestSplits?: readonly number[]
}

/** How one game was played: its pace, keys and faults, its kinds of clear, and its splits. */
export function GameStatistics({ statistics, bestSplits = [] }: GameStatisticsProps) {
  const words = useTrainingWords()
  const figures = [
    ['pace', words.number(statistics.piecesPerSecond, 2)],
    ['keysPerPiece', words.number(statistics.keysPerPiece, 2)],
    ['finesseFaults', words.number(statistics.finesseFaults)],
    ['pieces', words.number(statistics.pieces)],
    ['holdCount', words.number(statistics.holds)],
    statistics.attack
      ? (['attackRows', words.number(statistics.attack)] as const)
      : (['lines', words.number(statistics.lines)] as const),
  ] as const
  return (
    <>
      <dl className="blocks-tiles">
        {figures.map(([name, text]) => (
          <div key={name}>
            <dt>{words(name)}</dt>
            <dd data-statistic={name}>{text}</dd>
          </div>
        ))}
      </dl>
      <p className="blocks-note">{words('faultsExplained')}</p>
      {statistics.clears.length > 0 && <Clears statistics={statistics} />}
      {statistics.splits.length > 0 && <Splits splits={statistics.splits} bestSplits={bestSplits} />}
    </>
  )
}
