import { splitSettings, type Settings } from '../config/settings'
import { checkHistory, type History } from './history'
import { checkRecords, type Records } from './records'
import { asTable } from './slot'

/** What a player takes to another device. */
export interface Backup {
  readonly settings: Settings
  readonly records: Records
  readonly history: History
}

/** A good file, and the names of its settings that this version cannot use. */
export type Loadable = Backup & { readonly passedOver: readonly string[] }

/** Why a file was not loaded, as the name of the label that says so. */
export interface Refusal {
  readonly problem: `backup${'Foreign' | 'Damaged' | 'BadField' | 'Newer' | 'TooLarge' | 'Unreadable'}`
  readonly field?: string
}

const FORMAT = 'blocks-backup'
const VERSION = 1

/** Several times the most that the game writes, to leave room for a file that an editor has indented. */
export const MAX_BACKUP_MB = 5

const CHECKS: { [Field in keyof Backup]: (data: Backup[Field]) => Backup[Field] } = {
  settings: (settings) => splitSettings(asTable(settings)).known,
  records: checkRecords,
  history: checkHistory,
}

export const writeBackup = (backup: Backup) => JSON.stringify({ format: FORMAT, version: VERSION, ...backup })

/** Checks all of a file, so that a bad one is refused before anything changes. */
function parseBackup(text: string): Loadable | Refusal {
  let file: (Backup & { format: unknown; version: number }) | null
  try {
    file = JSON.parse(text)
  } catch {
    return { problem: text.includes(FORMAT) ? 'backupDamaged' : 'backupForeign' }
  }
  if (file?.format !== FORMAT) return { problem: 'backupForeign' }
  if (file.version > VERSION) return { problem: 'backupNewer' }
  if (file.version !== VERSION) return { problem: 'backupBadField', field: 'version' }

  const checked: Record<string, unknown> = {}
  for (const field of Object.keys(CHECKS) as (keyof Backup)[]) {
    try {
      checked[field] = CHECKS[field](file[field] as never)
    } catch {
      return { problem: 'backupBadField', field }
    }
  }
  const backup = checked as unknown as Backup
  return { ...backup, passedOver: Object.keys(file.settings).filter((name) => !(name in backup.settings)) }
}

export async function readBackup(file: Blob): Promise<Loadable | Refusal> {
  if (file.size > MAX_BACKUP_MB * 1_000_000) return { problem: 'backupTooLarge' }
  return file.text().then(parseBackup, () => ({ problem: 'backupUnreadable' }))
}
