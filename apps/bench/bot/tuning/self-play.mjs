// Two bots that trade garbage, played on the search's own nodes, which is several times quicker than on games.
import { source } from './source.mjs'

const { arenaOf, Beam, below, Field, findMoves, LOST, MAX_MOVES, MOVES_PER_POSITION, place, Size } = source

export const arena = arenaOf(source.versusRules())

/** The piece in play and five previews. */
export const IN_SIGHT = 6

const moves = new Int32Array(MAX_MOVES)

/** The best plan's `first` move and `worth`, or null if every plan loses. `onDepth` sees the beam after each piece. */
export function search(node, queue, nodes, onDepth) {
  const width = Math.ceil(nodes / MOVES_PER_POSITION / (queue.length - 1))
  const beam = new Beam(arena, queue, 1, width)
  const from = node.slice()
  const firsts = []
  from[Field.Earned] = 0
  for (const piece of new Set([queue[0], node[Field.Spare]])) {
    const spare = piece === queue[0] ? node[Field.Spare] : queue[0]
    const count = findMoves(arena, from, arena.pieces[piece], moves)
    for (let index = 0; index < count; index++) {
      from[Field.Root] = firsts.push({ piece, move: moves[index], spare }) - 1
      beam.offer(from, piece, moves[index], spare)
    }
  }
  while (beam.deepen()) {
    onDepth?.(beam)
    if (beam.used > queue.length) {
      beam.best.read(0, from)
      return { first: firsts[from[Field.Root]], worth: from[Field.Worth] }
    }
    for (let rank = 0; rank < beam.best.size; rank++) beam.expand(rank)
  }
  return null
}

export function createPlayer(random) {
  const node = new Int32Array(Size.Node)
  const queue = []
  const batches = []
  const deal = () => {
    const bag = [0, 1, 2, 3, 4, 5, 6]
    while (bag.length) queue.push(...bag.splice(below(random, bag.length), 1))
  }
  deal()
  node[Field.Spare] = queue.shift()

  /** Takes rows off the oldest batches, and tells of each row's gap. */
  function take(rows, onRow) {
    for (; rows > 0; rows--) {
      onRow?.(batches[0].hole)
      if (!--batches[0].rows) batches.shift()
    }
  }
  const rise = (hole) => {
    for (let x = 0; x < Size.Width; x++) node[x] = (node[x] << 1) | (x === hole ? 0 : 1)
  }
  return {
    node,
    /** The pieces to come, well past those in sight. */
    upcoming() {
      while (queue.length < 3 * IN_SIGHT) deal()
      return queue
    },
    receive(rows) {
      batches.push({ rows, hole: below(random, Size.Width) })
      node[Field.Pending] += rows
    },
    /** Gives the move's attack and how much of it is sent, or null if it loses. */
    play({ piece, move, spare }) {
      const before = node.slice()
      const attack = place(arena, before, piece, move, node)
      if (attack === LOST) return null
      const cancelled = Math.min(attack, before[Field.Pending])
      take(cancelled)
      take(node[Field.Risen], rise)
      node[Field.Risen] = node[Field.Earned] = 0
      node[Field.Spare] = spare
      queue.shift()
      return { attack, sent: attack - cancelled }
    },
  }
}
