import { openSlot, type Trouble } from '../../storage/slot'
import { openTabNote } from '../../storage/tab'
import { openTabKey, randomText } from './tab-key'

/** Matches in one page are told apart by their order. These are the places in that order that are taken. */
const takenPlaces = new Set<string>()

/** A name that nobody will guess, for a new room. */
export const freshRoomName = () => randomText(6).replace(/(.{4})(?=.)/g, '$1-')

/** Who this is to a server: a secret of this tab's, and the name that was chosen. */
export function openIdentity(prefix: string | null, server: string, report: (trouble: Trouble) => void) {
  let order = 0
  while (takenPlaces.has(`${server}#${order}`)) order++
  const place = `${server}#${order}`
  takenPlaces.add(place)
  const keyFor = (name: string) => prefix && `${prefix}-${name}:${place}`
  const room = openTabNote(keyFor('room'))
  const { key, stop } = openTabKey({ own: keyFor('key'), left: keyFor('left') }, () => !!room.read(), report)
  const slot = openSlot(prefix, ({ name }: { name: string }) => name.trim(), report)

  return {
    key,
    /** The room that this tab is in. */
    room,
    /** The hash of the page's address as this tab joined that room. */
    joinedAtHash: openTabNote(keyFor('hash')),
    /** The last round that the host was told of, since a client that joins again hears of it again. */
    toldRound: openTabNote(keyFor('told')),
    name: slot.read,
    setName: (name: string) => slot.write({ name }),
    close() {
      stop()
      takenPlaces.delete(place)
    },
  }
}
