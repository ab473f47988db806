import { refuseOption } from '../../base/check'
import type { Mode } from '../../config/modes'
import { checkServer } from '../../config/server'

/** The props that name a leaderboard. */
export interface BoardProps {
  /** The address of a Blocks server. Without it, no request is made. */
  server?: string
  /** The name of one of its boards, such as `'daily'`. */
  leaderboard?: string
  /** A token that your site got for one of its own users. Without it, the player is a guest, and is asked for a name. */
  playerToken?: string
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
  return { server, id, playerToken }
}
