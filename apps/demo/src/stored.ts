// The demo files what a visitor has done with the game's own data, so the game's backup has it too.
import { openPlayerData } from '@blocks/react'

const listIn = (text: string): unknown[] => [JSON.parse(text) as unknown].flat()

type Merge = (ours: string, theirs: string) => string
const both: Merge = (ours, theirs) => JSON.stringify([...new Set([...listIn(ours), ...listIn(theirs)])])
const theirs: Merge = (_, text) => text
/** A draft is never lost to a backup, which still has its own. */
const oursUnlessBlank: Merge = (ours, text) => (ours === '{}' ? text : ours)

/** How a backup joins each. A number in a name is the format's version, so that no other version overwrites it. */
const MERGES = {
  'course:1': both,
  'editor:1': oursUnlessBlank,
  'editor-replaced:1': oursUnlessBlank,
  custom: theirs,
  language: theirs,
}

export type StoredName = keyof typeof MERGES

const open = (name: StoredName) => openPlayerData({ name: `demo:${name}`, parse: String, merge: MERGES[name] })

/** What the demo kept in this browser. */
export const readStored = (name: StoredName) => open(name).read() ?? null

/** Returns whether it was kept. */
export const writeStored = (name: StoredName, text: string) => open(name).write(text)

/** Hears of a change in any tab, or by a backup. */
export const followStored = (name: StoredName, onChange: () => void) => open(name).subscribe(onChange)

const ownKeyOf = (name: StoredName) => `blocks-demo:${name}`

/** What the demo kept in this tab. Null where storage is refused. */
export function readInTab(name: StoredName) {
  try {
    return sessionStorage.getItem(ownKeyOf(name))
  } catch {
    return null
  }
}

export function writeInTab(name: StoredName, text: string) {
  try {
    sessionStorage.setItem(ownKeyOf(name), text)
  } catch {
    // The address, or the browser's storage, has it too.
  }
}

/** Before 0.2 the demo had keys of its own. What cannot be moved yet stays there, for the next visit. */
function moveOld(name: StoredName) {
  try {
    const text = localStorage.getItem(ownKeyOf(name))
    if (text === null) return
    const ours = readStored(name)
    if (writeStored(name, ours === null ? text : MERGES[name](ours, text))) localStorage.removeItem(ownKeyOf(name))
  } catch {
    // Storage is refused, or the text is damaged.
  }
}

for (const name of Object.keys(MERGES)) moveOld(name as StoredName)
