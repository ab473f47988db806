import { refuseOption } from '../../base/check'
import type { Mode } from '../../config/modes'
import { checkServer } from '../../config/server'
import { useComplaint } from '../../parts/complaint'
import type { RankedVerdict } from './run'

// All that a game needs of the feature before the rest of it has been fetched.

/** The props that name a leaderboard. */
export interface BoardProps {
  /** The address of a Blocks server. Without it, no request is made. */
  server?: string
  /** The name of one of its boards, such as `'daily'`. */
  leaderboard?: string
  /** A token that your site got for one of its own users. Without it, the player is a guest, and is asked for a name. */
  playerToken?: string
  /** Called once for each ranked game that ends, also for a result that is sent at a later visit. */
  onRanked?: (verdict: RankedVerdict) => void
}

/** Stands in until the board is known. It is that of the daily board, and has a plain look. */
export const MODE_UNTIL_KNOWN: Mode = 'ultra'

/** Checks those props. One that is not given is empty. */
export function readBoardProps(props: BoardProps) {
  const [server = '', id = '', playerToken = ''] = (['server', 'leaderboard', 'playerToken'] as const).map((name) => {
    const value = props[name] ?? ''
    return typeof value === 'string' ? value.trim() : refuseOption(name, 'text', value)
  })
  if (server) checkServer(server)
  return { server, id, playerToken, onRanked: props.onRanked }
}

/** The same, for a component. It says so if a board is named with no server. */
export function useBoardProps(props: BoardProps) {
  const board = readBoardProps(props)
  useComplaint(!!board.id && !board.server && '"leaderboard" was ignored, as it needs "server" too.')
  return board
}
