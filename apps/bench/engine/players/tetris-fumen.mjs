import { Field, Mino } from 'tetris-fumen'
import { stackOf, translate } from '../script.mjs'

const ROTATIONS = ['spawn', 'right', 'reverse', 'left']
const X = 4
const Y = 19

const cellsOf = (kind, turns) => new Mino(kind, ROTATIONS[turns], X, Y).positions()

/** The field's own hard drop. */
const put = (field, piece) => field.put(piece)

/** A quicker one, as `put` tests each row twice. */
export function dropByHand(field, piece) {
  do piece.y--
  while (field.canFill(piece))
  piece.y++
  field.fill(piece, true)
}

/** `Field` has no piece in play, so this keeps one, and asks the field whether each step fits. */
export function tetrisFumen(script, drop = put) {
  const lists = translate(script, cellsOf, { turn: 'turn', left: 'left', right: 'right', drop: 'drop' })

  function place(field, type, actions) {
    let piece = { type, rotation: 'spawn', x: X, y: Y }
    let turns = 0
    for (const action of actions) {
      if (action === 'drop') break
      const rotation = action === 'turn' ? ROTATIONS[++turns] : piece.rotation
      const moved = { type, rotation, x: piece.x + (action === 'right') - (action === 'left'), y: Y }
      if (field.canFill(moved)) piece = moved
    }
    drop(field, piece)
    field.clearLine()
  }

  return {
    place() {
      const field = Field.create()
      return {
        play: () => lists.forEach((actions, index) => place(field, script[index].kind, actions)),
        stack: () => stackOf((x, y) => field.at(x, y).replace('_', '')),
      }
    },
  }
}
