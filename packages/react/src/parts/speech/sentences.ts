import type { Action, Cell, Game, GameEvent, Snapshot } from '@blocks/core'
import { figureLabel, figuresFor, figureText } from '../figures'
import type { Feature } from '../../runtime/feature'
import type { GameState } from '../../runtime/store'
import { asSentence } from '../../base/words'
import { describeNextStage, endingLabel } from '../../words/play'
import type { ScreenWords } from '../../words'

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

export function describeStack({ snapshot: { rows, width, status }, game }: GameState, words: ScreenWords): string {
  if (game.rules.hiddenStack && status !== 'ready' && status !== 'over') return words('sayHidden')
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

export function describeQueue({ snapshot: { next, hold }, game }: GameState, words: ScreenWords): string {
  const queue = words('sayQueue', { next: next.join(', ') || words('sayNone') })
  return game.rules.hold ? `${queue} ${words('sayHold', { kind: hold ?? words('sayNone') })}` : queue
}

export function describeFigures(state: GameState, words: ScreenWords, features: readonly Feature[]): string {
  const figures = figuresFor(state, features).flatMap((figure) => {
    const text = figureText(figure, state, words, features)
    return text === undefined ? [] : `${figureLabel(figure, state, words, features)}: ${text}.`
  })
  return [...features.flatMap(({ summarise }) => summarise?.(state, words) ?? []), ...figures].join(' ')
}

/** What a feature calls the game's ending, if one has a name for it. */
export const nameEnding = (state: GameState, words: ScreenWords, features: readonly Feature[]) =>
  features.map((feature) => feature.nameEnding?.(state, words)).find(Boolean)

/** The steps to a place. Soft drops that end on the stack are one step, as the key is simply held; other runs are counted. */
export function describeSteps(game: Game, actions: readonly Action[], words: ScreenWords): string {
  const trial = game.clone()
  trial.resume()
  const steps: string[] = []
  let count = 0
  actions.forEach((action, index) => {
    trial.act(action)
    count++
    if (actions[index + 1] === action) return
    const step = words(action)
    if (action === 'softDrop' && count > 1 && !trial.clone().act('softDrop')) steps.push(words('sayToFloor'))
    else if (count > 2) steps.push(words('sayTimes', { step, count }))
    else steps.push(...Array<string>(count).fill(step))
    count = 0
  })
  return steps.join(', ')
}

export const spinLabel = (spin: 'mini' | 'full') => (spin === 'full' ? 'spinFull' : 'spinMini')

/** What is worth saying about an event, besides the new piece. */
export function describeEvent(event: GameEvent, game: Game, words: ScreenWords): string | false {
  const snapshot = game.snapshot()
  switch (event.type) {
    case 'lock':
      return event.spin !== 'none' && `${words(spinLabel(event.spin))}.`
    case 'clear':
      return words('sayClear', { count: event.lines }) + (event.perfect ? ` ${asSentence(words('perfect'))}` : '')
    case 'hold':
      return words('sayHeld', { kind: event.kind })
    case 'garbage':
      // A match tells of its own.
      return !!game.rules.risingMs && !game.rules.attack && words('sayFloorRose')
    case 'levelUp':
      return !snapshot.stage && words('sayLevel', { level: event.level })
    case 'timeWarning':
      return words('sayTimeWarning')
    case 'stageComplete':
      return `${asSentence(words('stageComplete'))} ${describeNextStage(snapshot.stage!, words)}.`
    case 'gameOver':
      return `${asSentence(words(endingLabel(event.reason)))} ${words('sayResult', { score: snapshot.score, count: snapshot.lines })}`
    default:
      return false
  }
}
