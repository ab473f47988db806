import { randomText } from '../../base/random'
import type { RoomMemory } from '@blocks/core/online'
import type { Shelf } from '../../storage/shelf'
import { takePlace } from '../../storage/tab'
import { openTabKey } from './tab-key'

/** A name that nobody will guess, for a new room. */
export const freshRoomName = () => randomText(6).replace(/(.{4})(?=.)/g, '$1-')

/** What outlasts a match's effects, as when React hides it, even if nothing may be stored. */
export type Pocket = Map<string, string | null>

/** A room that this tab is in. */
export interface Stay {
  readonly room: string
  /** What our links had put in the page's address when the tab joined it. */
  readonly address: string
  readonly memory?: RoomMemory
}

function readMemory(text: string | null | undefined): RoomMemory | undefined {
  try {
    return JSON.parse(text ?? '') ?? undefined
  } catch {
    return undefined
  }
}

/** Who this is to a server: a secret of this tab's, the name that was chosen, and the room that it is in. */
export function openIdentity(shelf: Shelf, pocket: Pocket, server: string) {
  const { order, free } = takePlace(`online:${server}`)
  const nameFor = (part: string) => `online-${part}:${server}#${order}`

  function noteFor(part: string) {
    const name = nameFor(part)
    const note = shelf.note(name)
    const read = () => (pocket.has(name) ? pocket.get(name) : note.read())
    function write(text: string | null) {
      if (pocket.get(name) !== text) note.write(text)
      pocket.set(name, text)
    }
    return { read, write }
  }

  const [room, address, memory] = [noteFor('room'), noteFor('hash'), noteFor('memory')]
  const { key, stop } = openTabKey(shelf, noteFor('key'), nameFor('left'), () => !!room.read())
  const slot = shelf.open({ name: 'online', parse: ({ name }: { name: string }) => name.trim() })

  return {
    key,
    stay(): Stay | undefined {
      const name = room.read()
      return name ? { room: name, address: address.read() ?? '', memory: readMemory(memory.read()) } : undefined
    },
    setStay(stay: Stay | undefined) {
      room.write(stay?.room ?? null)
      address.write(stay?.address ?? null)
      memory.write(stay?.memory ? JSON.stringify(stay.memory) : null)
    },
    /** The last round that the host was told of, since a client that joins again hears of it again. */
    toldRound: noteFor('told'),
    name: slot.read,
    setName: (name: string) => slot.write({ name }),
    close() {
      stop()
      free()
    },
  }
}
