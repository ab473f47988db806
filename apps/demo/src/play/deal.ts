import { BlocksError, type Game } from '@blocks/core'
import { encodeReplay, openReplay } from '@blocks/core/replay'
import type { Link } from '../link/link'
import type { Deal } from '../link/write-link'

/**
 * The deal of the game on screen. It may no longer be the link's: a set-up screen changes the rules, Play again the
 * seed, and a game that is played on from a replay has its own start. So the game's own record is asked.
 */
export function dealOf(game: Game, link: Link): Deal {
  const { mode, drill }: Link['props'] = link.replay ? {} : link.props
  const { rules } = game
  try {
    const { seed, board, queue } = openReplay(encodeReplay(game))
    return { rules, seed, board, queue, mode, drill }
  } catch (error) {
    if (!(error instanceof BlocksError)) throw error
    // The game has outgrown the limits of a replay.
    const { board, queue } = link.replay?.deal ?? link.props
    return { rules, seed: game.snapshot().seed, board, queue, mode, drill }
  }
}
