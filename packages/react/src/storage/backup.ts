import { splitSettings } from '../config/settings'
import { asObject, type Entry, type Filing } from './entries'
import { entriesOfOldBackup } from './migrate'
import type { Shelf } from './shelf'

/** One entry, as a file holds it. */
export interface Packed extends Filing, Pick<Entry, 'arrivals'> {
  readonly savedAt?: number
  readonly data: object
}

/** A good file, and those of its settings that this version cannot use. */
export interface Backup {
  readonly entries: readonly Packed[]
  readonly passedOver: readonly string[]
}

/** Why a file was not loaded, as the name of the label that says so. */
export interface Refusal {
  readonly problem: `backup${'Foreign' | 'Damaged' | 'BadField' | 'Newer' | 'TooLarge' | 'Unreadable'}`
  readonly field?: string
}

const FORMAT = 'blocks-backup'
const VERSION = 2

/** Twice what a browser lets a site store, to leave room for a file that an editor has indented. */
export const MAX_BACKUP_MB = 10

export const travels = ({ worth, backup }: Filing) => worth !== 'spare' && backup !== false

/** All that belongs in a file, with what the browser could not keep. Settings are there even if none was chosen. */
export function packedEntries(shelf: Shelf): Packed[] {
  const byName = new Map<string, Packed>([['settings', { name: 'settings', data: {} }]])
  for (const { filed, savedAt, data, arrivals } of [...shelf.entries(), ...shelf.unkept.values()]) {
    if (travels(filed)) byName.set(filed.name, { ...filed, savedAt, data: data!, arrivals })
  }
  return [...byName.values()]
}

export const writeBackup = (shelf: Shelf) =>
  JSON.stringify({ format: FORMAT, version: VERSION, entries: packedEntries(shelf) })

/** Throws unless it is an entry. The data of a feature whose code is not loaded is checked when that reads it. */
function check({ name, data, arrivals = [], savedAt = 0, progress }: Packed, shelf: Shelf) {
  const { pieces = 0, reached = { score: 0, level: 0 } } = progress ?? {}
  const isCount = (value: number) => Number.isFinite(value) && value >= 0
  const isName = typeof name === 'string' && /^[a-z][!-~]*$/.test(name) && !name.endsWith('+')
  if (!isName || ![savedAt, pieces, reached.score, reached.level].every(isCount)) throw new TypeError()
  for (const one of [data, ...arrivals].map(asObject)) shelf.kindOf(name)?.parse(one)
}

/** A setting whose value alone is unknown is given with that value. */
function passedOverIn(settings: object = {}) {
  const { known, laterChoices } = splitSettings(settings)
  return Object.entries(settings)
    .filter(([name]) => !(name in known))
    .map(([name, value]) => (laterChoices.includes(name) ? `${name} “${value}”` : name))
}

/** Checks all of a file, so that a bad one is refused before anything changes. */
function parseBackup(text: string, shelf: Shelf): Backup | Refusal {
  let file: { format: unknown; version: number; entries: Packed[] } | null
  try {
    file = JSON.parse(text.trim())
  } catch {
    return { problem: text.includes(FORMAT) ? 'backupDamaged' : 'backupForeign' }
  }
  if (file?.format !== FORMAT) return { problem: 'backupForeign' }
  if (file.version > VERSION) return { problem: 'backupNewer' }
  if (![1, VERSION].includes(file.version)) return { problem: 'backupBadField', field: 'version' }
  const entries = file.version === 1 ? entriesOfOldBackup(file) : file.entries
  if (!Array.isArray(entries)) return { problem: 'backupBadField', field: 'entries' }

  let passedOver: string[] = []
  for (const entry of entries) {
    try {
      check(entry, shelf)
      if (entry.name === 'settings') passedOver = passedOverIn(entry.data)
    } catch {
      return { problem: 'backupBadField', field: String(entry?.name || 'entries').slice(0, 80) }
    }
  }
  return { entries: entries.filter(travels), passedOver }
}

export async function readBackup(file: Blob, shelf: Shelf): Promise<Backup | Refusal> {
  if (file.size > MAX_BACKUP_MB * 1_000_000) return { problem: 'backupTooLarge' }
  return file.text().then(
    (text) => parseBackup(text, shelf),
    () => ({ problem: 'backupUnreadable' }),
  )
}
