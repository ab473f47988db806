import type { Cell, GameEvent, Snapshot } from '@blocks/core'
import { describeNextStage, endingLabel, type ScreenWords } from '../words/words'

// Columns and rows are spoken from 1, at the left and the floor.

const span = (cells: readonly Cell[], axis: keyof Cell) => {
  const places = cells.map((cell) => cell[axis] + 1)
  return [Math.min(...places), Math.max(...places)] as const
}

export function describePiece({ active, ghost }: Snapshot, words: ScreenWords): string {
  if (!active) return words('sayNone')
  const [left, right] = span(active.cells, 'x')
  const place = words('sayPiece', { kind: active.kind, turn: words(`sayTurn${active.rotation}`), left, right })
  if (!ghost) return place
  const [bottom, top] = span(ghost, 'y')
  return `${place} ${words('sayLanding', { bottom, top })}`
}

export function describeStack({ rows, width }: Snapshot, words: ScreenWords): string {
  const columns = Array.from({ length: width }, (_, x) =>
    rows
      .map((row) => row[x])
      .join('')
      .replace(/\.+$/, ''),
  )
  const holes = columns.flatMap((column, x) => {
    const count = column.split('.').length - 1
    return count ? words('sayHole', { count, column: x + 1 }) : []
  })
  const heights = columns.map((column) => words.number(column.length)).join(', ')
  return `${words('sayHeights', { heights })} ${words('sayHoles', { holes: holes.join(', ') || words('sayNone') })}`
}

export function describeQueue({ next, hold }: Snapshot, holds: boolean, words: ScreenWords): string {
  const queue = words('sayQueue', { next: next.join(', ') || words('sayNone') })
  return holds ? `${queue} ${words('sayHold', { kind: hold ?? words('sayNone') })}` : queue
}

export const spinLabel = (spin: 'mini' | 'full') => (spin === 'full' ? 'spinFull' : 'spinMini')

/** What is worth saying about an event, besides the new piece. */
export function describeEvent(event: GameEvent, snapshot: Snapshot, words: ScreenWords): string | false {
  switch (event.type) {
    case 'lock':
      return event.spin !== 'none' && `${words(spinLabel(event.spin))}.`
    case 'clear':
      return words('sayClear', { count: event.lines }) + (event.perfect ? ` ${words('perfect')}.` : '')
    case 'hold':
      return words('sayHeld', { kind: event.kind })
    case 'levelUp':
      return !snapshot.stage && words('sayLevel', { level: event.level })
    case 'timeWarning':
      return words('sayTimeWarning')
    case 'stageComplete':
      return `${words('stageComplete')}. ${describeNextStage(snapshot.stage!, words)}.`
    case 'gameOver':
      return `${words(endingLabel(event.reason))}. ${words('sayResult', { score: snapshot.score, count: snapshot.lines })}`
    default:
      return false
  }
}
