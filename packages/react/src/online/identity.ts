import { openSlot, type Trouble } from '../storage/slot'
import { openTabNote } from '../storage/tab'

/** Matches in one page are told apart by their order. These are the places in that order that are taken. */
const takenPlaces = new Set<string>()

const randomText = (bytes: number) =>
  Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) => byte.toString(16).padStart(2, '0')).join('')

/** A name that nobody will guess, for a new room. */
export const freshRoomName = () => randomText(6).replace(/(.{4})(?=.)/g, '$1-')

/** Who this is to a server: a secret of this tab's, which gets a seat back after a reload, and the name that was chosen. */
export function openIdentity(prefix: string | null, server: string, report: (trouble: Trouble) => void) {
  let order = 0
  while (takenPlaces.has(`${server}#${order}`)) order++
  const place = `${server}#${order}`
  takenPlaces.add(place)
  const keyNote = openTabNote(prefix && `${prefix}-key:${place}`)
  const key = keyNote.read() ?? randomText(16)
  keyNote.write(key)
  const slot = openSlot(prefix, ({ name }: { name: string }) => name.trim(), report)

  return {
    key,
    /** The room that this tab is in. */
    room: openTabNote(prefix && `${prefix}-room:${place}`),
    /** The hash of the page's address as this tab joined that room. */
    joinedAtHash: openTabNote(prefix && `${prefix}-hash:${place}`),
    /** The last round that the host was told of, since a client that joins again hears of it again. */
    toldRound: openTabNote(prefix && `${prefix}-told:${place}`),
    name: slot.read,
    setName: (name: string) => slot.write({ name }),
    close: () => takenPlaces.delete(place),
  }
}
