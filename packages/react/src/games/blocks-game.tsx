import type { Puzzle } from '@blocks/core/puzzle'
import { forwardRef } from 'react'
import { createChunk } from '../base/chunk'
import { autoplay, hints } from '../features/bot'
import { MODE_UNTIL_KNOWN, useBoardProps, type BoardProps } from '../features/leaderboard/props'
import { goals, puzzle } from '../features/puzzle'
import { share } from '../features/share'
import { training } from '../features/training'
import { useLazyFeature } from '../parts/later'
import { joined } from './feature'
import { useEffectsFeature, useSoundFeature } from './in-play'
import { WholeGame, type WholeGameProps } from './whole-game'

/** The props of `BlocksGame`: those of `GameProvider`, and these. Children go inside the provider. */
export interface BlocksGameProps extends WholeGameProps, BoardProps {
  /** A puzzle, as an object, as JSON or as its text. It takes the place of the mode, rules, seed, board and queue. */
  puzzle?: Puzzle | string
  /** Lets the bot play until a visitor takes over. */
  autoplay?: boolean
}

const boards = /* @__PURE__ */ createChunk(() => import('../features/leaderboard'))

/** The whole game, laid out to fit its box. With `server` and `leaderboard`, its games are ranked on that board. */
export const BlocksGame = /* @__PURE__ */ forwardRef<HTMLDivElement, BlocksGameProps>(function BlocksGame(props, ref) {
  const {
    server,
    leaderboard,
    playerToken,
    onRanked,
    puzzle: givenPuzzle,
    autoplay: playsItself,
    features,
    ...others
  } = props
  const board = useBoardProps({ server, leaderboard, playerToken, onRanked })
  const when = board.server && board.id ? 'first' : 'never'
  const ranking = useLazyFeature(boards, when, 'leaderboard', (module) => module.leaderboard(board))
  const ours = [
    useEffectsFeature(),
    useSoundFeature(),
    givenPuzzle ? puzzle(givenPuzzle) : goals,
    hints,
    training,
    share,
    playsItself && autoplay,
    ranking,
    // A site's user has data of their own, with or without a board.
    { name: 'player', playerToken: board.playerToken },
  ]
  const mode = props.mode ?? (ranking?.holdsBack ? MODE_UNTIL_KNOWN : undefined)
  return <WholeGame ref={ref} {...others} mode={mode} features={joined(ours, features)} />
})
