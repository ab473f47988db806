import type { Puzzle } from '@blocks/core/puzzle'
import { forwardRef } from 'react'
import { createChunk } from '../base/chunk'
import type { AudioProps } from '../config/own'
import type { autoplay } from '../features/bot/autoplay'
import { hints } from '../features/bot/hints'
import { MODE_UNTIL_KNOWN, useBoardProps, type BoardProps } from '../features/leaderboard/props'
import type { goals, puzzle } from '../features/puzzle'
import { share } from '../features/share'
import { training } from '../features/training'
import { useLazyFeature } from '../parts/later'
import type { Feature } from '../runtime/feature'
import { joined } from './feature'
import { useEffectsFeature, useMediaFeatures } from './in-play'
import { WholeGame, type WholeGameProps } from './whole-game'

/** The props of `BlocksGame`: those of `GameProvider`, and these. Children go inside the provider. */
export interface BlocksGameProps extends WholeGameProps, BoardProps, AudioProps {
  /** A puzzle, as an object, as JSON or as its text. It takes the place of the mode, rules, seed, board and queue. */
  puzzle?: Puzzle | string
  /** Lets the bot play until a visitor takes over. */
  autoplay?: boolean
}

export const boards = /* @__PURE__ */ createChunk(() => import('../features/leaderboard'))

/** The features that only some props ask for. React has them at hand, for a server's markup; an element fetches them. */
interface Extras {
  puzzle?: typeof puzzle
  goals?: typeof goals
  autoplay?: typeof autoplay
  /** Fetches in good time what is not at hand. */
  ahead?: Feature
}

export const assembleGame = (getExtras: () => Extras) =>
  forwardRef<HTMLDivElement, BlocksGameProps>(function BlocksGame(props, ref) {
    const {
      server,
      leaderboard,
      playerToken,
      onRanked,
      puzzle: givenPuzzle,
      autoplay: playsItself,
      sounds,
      music,
      features,
      ...others
    } = props
    const { puzzle, goals, autoplay, ahead } = getExtras()
    const board = useBoardProps({ server, leaderboard, playerToken, onRanked })
    const when = board.server && board.id ? 'first' : 'never'
    const ranking = useLazyFeature(boards, when, 'leaderboard', (module) => module.leaderboard(board))
    const ours = [
      useEffectsFeature(),
      ...useMediaFeatures({ sounds, music }),
      givenPuzzle ? puzzle?.(givenPuzzle) : goals,
      hints,
      training,
      share,
      playsItself && autoplay,
      ranking,
      ahead,
      // A site's user has data of their own, with or without a board.
      { name: 'player', playerToken: board.playerToken },
    ]
    const mode = props.mode ?? (ranking?.holdsBack ? MODE_UNTIL_KNOWN : undefined)
    return <WholeGame ref={ref} {...others} mode={mode} features={joined(ours, features)} />
  })
