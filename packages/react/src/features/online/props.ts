// All that a match needs of online play before its code has come.

import { refuseOption } from '../../base/check'
import { checkServer } from '../../config/server'
import type { Player } from '../../match/table'
import { useComplaint } from '../../parts/complaint'
import { PERSON, REMOTE } from '../../runtime/driver'

/** What says where a match online is played. */
export interface RoomProps {
  /** The room to join, which the first to come makes. Without one, the player chooses a quick match or a new room. */
  room?: string | null
  /** Called with the room's name when the player joins one, and with null when they leave. */
  onRoom?: (room: string | null) => void
  /** Makes the link that invites others. Default the page's own address, with the room's name added unless `room` gives it. */
  linkToRoom?: (room: string) => string
}

export const NOBODY: Player = { name: '…', driver: REMOTE }

/** Who is in the seats while the player is in no room. */
export const playersOutside = (you: string): Player[] => [{ name: you, driver: PERSON }, NOBODY]

/** Throws for a bad server or room. A seed is only reported, and the match plays on. */
export function useRoomChecks({ server, room, seed }: { server: string; room?: unknown; seed?: unknown }) {
  useComplaint(
    seed !== undefined && '"seed" was ignored: with opponent "online", the server draws the seed of each round.',
  )
  checkServer(server)
  if (typeof (room ?? '') !== 'string') refuseOption('room', 'a name', room)
}
