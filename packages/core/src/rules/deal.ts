import { piecesOf, type Piece } from '../piece'
import { below, createRandom, type Random } from '../random'
import type { HistoryDeal, Rules } from './types'

const PIECE_STREAM = 0
const GARBAGE_STREAM = 1
const DIG_STREAM = 4
export const RISING_STREAM = 5

/** Where a game is in its pieces: first the given queue, then what the seed deals. */
export interface Deal {
  readonly queue: string
  queued: number
  /** The pieces, by the character code of their letter. */
  readonly byCode: readonly Piece[]
  readonly generator: Random
  /** Every piece. In a deal from a bag, the first `inBag` are still to come. */
  readonly bag: Piece[]
  inBag: number
  /** The last that the seed dealt, newest first, in a deal that avoids repeats. */
  recent: readonly Piece[]
}

export function createDeal(rules: Rules, seed: string, queue: string): Deal {
  const bag = [...piecesOf(rules.pieces)]
  const byCode: Piece[] = []
  for (const piece of bag) byCode[piece.kind.charCodeAt(0)] = piece
  return { queue, queued: 0, byCode, generator: createRandom(seed, PIECE_STREAM), bag, inBag: 0, recent: [] }
}

export const cloneDeal = (deal: Deal): Deal => ({
  queue: deal.queue,
  queued: deal.queued,
  byCode: deal.byCode,
  generator: deal.generator.slice(),
  bag: deal.bag.slice(),
  inBag: deal.inBag,
  recent: deal.recent,
})

export const queuedAt = ({ queue, byCode }: Deal, index: number) => byCode[queue.charCodeAt(index)]!

/** Whether there is another piece to draw. */
export const canDraw = (deal: Deal, rules: Rules) => !rules.queueOnly || deal.queued < deal.queue.length

export function draw(deal: Deal, rules: Rules): Piece {
  if (deal.queued < deal.queue.length) return queuedAt(deal, deal.queued++)
  if (rules.deal === 'bag') return drawFromBag(deal)
  return rules.deal === 'uniform' ? drawAny(deal) : drawFresh(deal, rules.deal)
}

const drawAny = ({ bag, generator }: Deal) => bag[below(generator, bag.length)]!

function drawFresh(deal: Deal, { history, tries }: HistoryDeal): Piece {
  let piece = drawAny(deal)
  for (let tried = 1; tried < tries && deal.recent.includes(piece); tried++) piece = drawAny(deal)
  deal.recent = [piece, ...deal.recent.slice(0, history - 1)]
  return piece
}

function drawFromBag(deal: Deal): Piece {
  const { bag } = deal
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
