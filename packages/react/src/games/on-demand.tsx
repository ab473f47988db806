// The game of the element, which fetches what its props ask for before it draws.
import { createChunk, type Chunk } from '../base/chunk'
import { PROFILES } from '../config/modes'
import { fetchInPlay } from '../parts/later'
import { setUp } from '../screens/dialogs'
import { ending } from '../screens/ending-on-demand'
import { assembleGame, boards, type BlocksGameProps } from './assemble-game'
import { parserWith } from './parse-setup'

const puzzles = /* @__PURE__ */ createChunk(() => import('./puzzles'))
const autoplay = /* @__PURE__ */ createChunk(() => import('../features/bot/autoplay'))

const moduleOf = <Module,>(chunk: Chunk<Module>) => chunk.store.getState().module

const ahead = { name: 'ending', follow: /* @__PURE__ */ fetchInPlay(ending) }

export const GameOnDemand = /* @__PURE__ */ assembleGame(() => ({ ...moduleOf(puzzles), ...moduleOf(autoplay), ahead }))

/** A puzzle is taken on trust until the code that checks it has come. */
export const parseOnDemand = /* @__PURE__ */ parserWith((puzzle) => moduleOf(puzzles)?.parsePuzzle(puzzle))

export function chunksOfGame({ mode, puzzle, rules, autoplay: playsItself, server, leaderboard }: BlocksGameProps) {
  const isRanked = !!server && !!leaderboard
  // A board's rules may have a goal too.
  const mayHaveGoal = !!(puzzle || rules?.goal || isRanked)
  const beginsWithSetUp = !!mode && !!PROFILES[mode].setUp
  return [mayHaveGoal && puzzles, playsItself && autoplay, isRanked && boards, beginsWithSetUp && setUp]
}
