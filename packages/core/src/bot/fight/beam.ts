import type { Arena } from './arena'
import { Judge, type Outlook } from './evaluate'
import { Frontier } from './frontier'
import { findMoves, MAX_MOVES } from './moves'
import { Field, I_PIECE, NO_PIECE, Size, T_PIECE } from './node'
import { loadOf, LOST, place } from './place'
import { WEIGHTS } from './weights'

/** About how many moves a position has, holds included. */
export const MOVES_PER_POSITION = 48

const BAG = 7

/** How many pieces come before that one, once `used` of the queue are gone. */
function until(piece: number, queue: readonly number[], used: number): number {
  const next = queue.indexOf(piece, used)
  if (next >= 0) return next - used
  // Out of sight, it is likeliest a bag after the last, and overdue if there was none.
  return Math.max(queue.lastIndexOf(piece) + BAG, queue.length + 1) - used
}

export const outlookOf = (queue: readonly number[], used: number): Outlook => ({
  untilT: until(T_PIECE, queue, used),
  untilI: until(I_PIECE, queue, used),
})

/** A beam search: it places the queue's pieces one by one, and keeps the `width` best positions after each. */
export class Beam {
  /** The positions after the last piece that was placed, best first. */
  best: Frontier
  /** How many positions it has judged. */
  nodes = 0
  private growing: Frontier
  private outlook: Outlook
  private readonly judge: Judge
  private readonly parent = new Int32Array(Size.Node)
  private readonly child = new Int32Array(Size.Node)
  private readonly moves = new Int32Array(MAX_MOVES)

  /**
   * `used` is how many of the queue the first moves, which the caller offers, have used. Each stack is judged as if it
   * were `caution` rows higher.
   */
  constructor(
    private readonly arena: Arena,
    private readonly queue: readonly number[],
    public used: number,
    width: number,
    private readonly caution = 0,
  ) {
    this.best = new Frontier(width)
    this.growing = new Frontier(width)
    this.outlook = outlookOf(queue, used)
    this.judge = new Judge(WEIGHTS, arena.pieces[T_PIECE]!.spinsByCorners)
  }

  /** Judges one move, and keeps what it leads to if that is good enough. Gives its worth. */
  offer(from: Int32Array, piece: number, move: number, spare: number): number {
    const { child } = this
    this.nodes++
    if (place(this.arena, from, piece, move, child) === LOST) return -Infinity
    child[Field.Spare] = spare
    const load = loadOf(this.arena, child) + this.caution
    const worth = child[Field.Earned]! + this.judge.evaluate(child, load, this.outlook)
    if (worth > this.growing.bar) {
      child[Field.Worth] = worth
      this.growing.add(child)
    }
    return worth
  }

  /** Offers every move from the position of that rank. */
  expand(rank: number) {
    const { parent } = this
    this.best.read(rank, parent)
    const piece = this.queue[this.used - 1]!
    const spare = parent[Field.Spare]!
    this.offerAll(piece, spare)
    if (spare !== NO_PIECE && spare !== piece) this.offerAll(spare, piece)
  }

  /** Goes on to the next piece. False, and `best` is as it was, if every move that was offered loses. */
  deepen(): boolean {
    const grown = this.growing
    if (!grown.size) return false
    grown.sort()
    this.growing = this.best
    this.growing.clear()
    this.best = grown
    this.outlook = outlookOf(this.queue, ++this.used)
    return true
  }

  private offerAll(piece: number, spare: number) {
    const { parent, moves } = this
    const count = findMoves(this.arena, parent, this.arena.pieces[piece]!, moves)
    for (let index = 0; index < count; index++) this.offer(parent, piece, moves[index]!, spare)
  }
}
