// Adds the entries of a backup to a shelf.
import { packedEntries, travels, type Packed } from './backup'
import { textAt, VERSION, type Entry } from './entries'
import type { Shelf } from './shelf'
import { openSlot } from './slot'
import { isOpenHere } from './tab'

const isSame = (one: object | null, other: object | null) => JSON.stringify(one) === JSON.stringify(other)

/** Whether it is a key, and this device has another in its place. */
export const isRivalKey = (shelf: Shelf, { name, data }: Packed) =>
  packedEntries(shelf).some((own) => own.name === name && own.backup === 'key' && !isSame(own.data, data))

/** Writes an entry as it is, without its feature's code. */
function putWhole(shelf: Shelf, key: string | null, entry: Entry) {
  const { name } = entry.filed
  const isKept = key !== null && shelf.put(key, entry)
  if (isKept) shelf.unkept.delete(name)
  else shelf.unkept.set(name, entry)
  shelf.tell(name)
  return isKept
}

const entryOf = ({ name, worth, backup, extras, progress, savedAt = Date.now(), data, arrivals }: Packed): Entry => ({
  version: VERSION,
  savedAt,
  data,
  filed: { name, worth, backup, extras, progress },
  arrivals,
})

/** A game in progress goes beside those that are here, unless it is one of them. */
function unpackSave(shelf: Shelf, save: Packed) {
  let name = save.name.replace(/\.+$/, '')
  if (shelf.entries(name).some(({ data }) => isSame(data, save.data))) return true
  const isTaken = (key: string | null) => key !== null && (textAt(key) !== null || isOpenHere(key))
  while (isTaken(shelf.keyOf(name))) name += '.'
  return putWhole(shelf, shelf.keyOf(name), entryOf({ ...save, name }))
}

/** Returns whether the browser kept it. */
export function unpack(shelf: Shelf, packed: Packed): boolean {
  const { name, data, arrivals = [] } = packed
  if (packed.progress) return unpackSave(shelf, packed)
  const theirs = [data, ...arrivals]
  const stored = shelf.entries(name).find(({ filed }) => filed.name === name)
  if (stored && !travels(stored.filed)) return true

  const kind = shelf.kindOf(name)
  if (kind) return openSlot(shelf, kind).add(theirs)
  // A slot knows where to write if damaged data stands under the name.
  if (!stored && !arrivals.length) return openSlot(shelf, { ...packed, parse: (data) => data }).write(data)
  if (!stored || stored.filed.backup === 'key')
    return putWhole(shelf, stored?.key ?? shelf.keyOf(name), entryOf(packed))

  // Only its feature can merge it, so it waits in the entry. Without a way to merge, the last to arrive wins.
  const waiting = (stored.arrivals ?? []).filter((one) => !theirs.some((other) => isSame(one, other)))
  return putWhole(shelf, stored.key, { ...stored, arrivals: [...waiting, ...theirs] })
}
