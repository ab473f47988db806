import type { Shelf } from '../../storage/shelf'
import { openTabKey, randomText } from './tab-key'

/** Matches in one page are told apart by their order. These are the places in that order that are taken. */
const takenPlaces = new Set<string>()

/** A name that nobody will guess, for a new room. */
export const freshRoomName = () => randomText(6).replace(/(.{4})(?=.)/g, '$1-')

/** Who this is to a server: a secret of this tab's, and the name that was chosen. */
export function openIdentity(shelf: Shelf, server: string) {
  let order = 0
  while (takenPlaces.has(`${server}#${order}`)) order++
  const place = `${server}#${order}`
  takenPlaces.add(place)
  const nameFor = (part: string) => `online-${part}:${place}`
  const room = shelf.note(nameFor('room'))
  const { key, stop } = openTabKey(shelf, { own: nameFor('key'), left: nameFor('left') }, () => !!room.read())
  const slot = shelf.open({ name: 'online', parse: ({ name }: { name: string }) => name.trim() })

  return {
    key,
    /** The room that this tab is in. */
    room,
    /** The hash of the page's address as this tab joined that room. */
    joinedAtHash: shelf.note(nameFor('hash')),
    /** The last round that the host was told of, since a client that joins again hears of it again. */
    toldRound: shelf.note(nameFor('told')),
    name: slot.read,
    setName: (name: string) => slot.write({ name }),
    close() {
      stop()
      takenPlaces.delete(place)
    },
  }
}
