import { checkSettings } from '../settings'
import type { Setup } from '../setup'
import { openRecords } from './records'
import { openSave } from './saves'
import { openSlot, type Trouble } from './slot'

/** Everything that is kept under one storage key. A null key keeps nothing. */
export function openMemory(storageKey: string | null, report: (trouble: Trouble) => void) {
  const keyFor = (name: string) => (storageKey === null ? null : `${storageKey}:${name}`)
  return {
    storageKey,
    settings: openSlot(keyFor('settings'), checkSettings, report),
    records: openRecords(keyFor('records'), report),
    saveFor: ({ identity, game }: Setup, keeps: boolean) =>
      openSave(keeps && !game ? keyFor('game:') : null, identity, report),
  }
}

export type Memory = ReturnType<typeof openMemory>
export type Save = ReturnType<typeof openSave>
