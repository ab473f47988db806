import { pieceOf, piecesOf, type Piece } from '../piece'
import { below, createRandom, type Random } from '../random'
import type { Rules } from './types'

const PIECE_STREAM = 0
const GARBAGE_STREAM = 1
const DIG_STREAM = 4

/** Where a game is in its pieces: first the given queue, then what the seed deals. */
export interface Deal {
  readonly queue: readonly Piece[]
  queued: number
  readonly generator: Random
  /** The first `inBag` of these are still to come. */
  readonly bag: Piece[]
  inBag: number
}

export const createDeal = (rules: Rules, seed: string, queue: string): Deal => ({
  queue: [...queue].map((kind) => pieceOf(rules.pieces, kind)!),
  queued: 0,
  generator: createRandom(seed, PIECE_STREAM),
  bag: [...piecesOf(rules.pieces)],
  inBag: 0,
})

export const cloneDeal = (deal: Deal): Deal => ({
  queue: deal.queue,
  queued: deal.queued,
  generator: deal.generator.slice(),
  bag: deal.bag.slice(),
  inBag: deal.inBag,
})

/** Whether there is another piece to draw. */
export const canDraw = (deal: Deal, rules: Rules) => !rules.queueOnly || deal.queued < deal.queue.length

export function draw(deal: Deal, rules: Rules): Piece {
  const { bag } = deal
  if (deal.queued < deal.queue.length) return deal.queue[deal.queued++]!
  if (rules.deal === 'uniform') return bag[below(deal.generator, bag.length)]!
  if (deal.inBag === 0) deal.inBag = bag.length
  // The piece that is drawn changes places with the last one that was still to come.
  const index = below(deal.generator, deal.inBag)
  deal.inBag--
  const piece = bag[index]!
  bag[index] = bag[deal.inBag]!
  bag[deal.inBag] = piece
  return piece
}

/** The starting rows of garbage, floor first. */
export function garbageFor({ width, garbageRows }: Rules, seed: string): string[] {
  const random = createRandom(seed, GARBAGE_STREAM)
  return Array.from({ length: garbageRows }, () => `${'G'.repeat(below(random, width))}.`.padEnd(width, 'G'))
}

/** The column of the gap in each row that there is to dig. None is the same as the one before. */
export function digHolesFor({ width, digRows = 0 }: Rules, seed: string): number[] {
  const random = createRandom(seed, DIG_STREAM)
  const holes = [below(random, width)]
  while (holes.length < digRows) holes.push((holes.at(-1)! + 1 + below(random, width - 1)) % width)
  return holes
}
