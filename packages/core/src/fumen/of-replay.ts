import { rowsOf } from '../board'
import { stateOf } from '../game/game'
import type { Observer } from '../game/observer'
import { cellsAt } from '../piece'
import { decodeReplay } from '../replay/decode'
import { finish, play } from '../replay/restore'
import { checkWidth, stackOf } from './field'
import { checkShapes } from './operation'
import { writeFumen, type FumenDraft } from './write'

const fieldOf = (rows: readonly string[]) => stackOf([...rows].reverse()).join('\n')

/**
 * A fumen with a page for each piece of a replay: the stack, and where the piece locked on it. It takes the same text
 * as `restoreGame`. Throws `fumen-misfit` for a game with another width or other pieces, or too tall or too long a one.
 */
export function fumenOfReplay(text: string): string {
  const replay = decodeReplay(text)
  const { game, inputs } = replay
  checkWidth(game.rules.width)
  checkShapes(game.rules.pieces)

  const pages: FumenDraft[] = []
  const ignore = () => {}
  const observer: Observer = {
    lock: ({ board, piece, shape, x, y }) =>
      void pages.push({
        field: fieldOf(rowsOf(board)),
        piece: { kind: piece!.kind, cells: cellsAt(shape.masks, x, y) },
      }),
    input: ignore,
    hold: ignore,
    clear: ignore,
    copy: () => observer,
  }
  stateOf(game).observer = observer
  play(game, inputs)
  finish(replay)
  return writeFumen(pages.length ? pages : [{ field: fieldOf(game.snapshot().rows) }])
}
