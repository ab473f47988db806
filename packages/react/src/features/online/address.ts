import { makeLink, pageAddress, readLink } from '../../base/link'

/** What one of our links has put in the page's address, as text that is the same while that is. */
export const carriedByAddress = () => JSON.stringify([readLink('room'), readLink('match')])

/** The page of a room that the host has named leads there as it is. */
export const usualInvitation = (room: string, isFixed: boolean) => (isFixed ? pageAddress() : makeLink('room', room))

/** The room to join unasked, if there is one. `last` is the one that this tab was in, and the address that it then had. */
export function roomToEnter(fixedRoom: string | undefined, last: { room: string; address: string } | undefined) {
  // A link that the player has gone on from must not take them out of their room at a reload.
  if (last?.address === carriedByAddress()) return fixedRoom ?? last.room
  // Someone who came to watch a round has not asked to join anything.
  return readLink('match') ? undefined : (fixedRoom ?? readLink('room') ?? last?.room)
}
