import { useRef, useState } from 'react'
import { useLatest, usePageEffect } from '../../hooks'
import { listen } from '../../base/listen'
import type { Solo } from '../../runtime/solo'
import { keepsRecords } from '../../runtime/store'
import { MAX_BACKUP_MB, readBackup, writeBackup, type Loadable, type Refusal } from '../../storage/backup'
import type { HistoryStore } from '../../storage/history'
import { openRecords } from '../../storage/records'
import { useTrainingWords } from './words'

/** Long enough for any browser to have begun the download. */
const LINK_LIFE_MS = 60_000

function download(text: string, name: string) {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }))
  Object.assign(document.createElement('a'), { href, download: name }).click()
  setTimeout(() => URL.revokeObjectURL(href), LINK_LIFE_MS)
}

/** Saves the player's settings, records and history to a file, and adds those of a file to them. */
export function BackupSettings({ solo, history }: { solo: Solo; history: HistoryStore }) {
  const { store, seat, session } = solo
  const words = useTrainingWords()
  const picker = useRef<HTMLInputElement>(null)
  const [outcome, setOutcome] = useState<{ text: string; isRefusal: boolean } | null>(null)
  const records = () => openRecords(solo.keyFor('records'), session.report)

  function save() {
    const backup = { settings: store.getState().chosen, records: records().read(), history: history.read() }
    download(writeBackup(backup), `blocks-${new Date().toISOString().slice(0, 10)}.json`)
  }

  /** Returns what to tell the player. */
  function add(backup: Loadable) {
    const ours = records()
    solo.changeSettings(backup.settings)
    const stored = [ours.merge(backup.records), history.merge(backup.history)]
    const state = store.getState()
    if (keepsRecords(state)) seat.setStanding({ ...state.standing, ...ours.standing(state.game.rules) })
    if (!stored.every(Boolean)) return words('backupUnstored')
    const names = backup.passedOver.join(', ')
    return names ? words('backupPartlyLoaded', { names }) : words('backupLoaded')
  }

  const explain = ({ problem, field = '' }: Refusal) => words(problem, { field, megabytes: MAX_BACKUP_MB })

  async function load(input: HTMLInputElement) {
    const file = input.files?.[0]
    if (!file) return
    setOutcome(null)
    const backup = await readBackup(file)
    // So that picking the same file again is a change too.
    input.value = ''
    setOutcome(
      'problem' in backup ? { text: explain(backup), isRefusal: true } : { text: add(backup), isRefusal: false },
    )
  }

  // The dialog keeps a field's `change` from the page, and so from React, which has no other way to hear of a file.
  const latestLoad = useLatest(load)
  usePageEffect(() => listen(picker.current!, { change: () => void latestLoad.current(picker.current!) }), [latestLoad])

  return (
    <>
      <b>{words('backup')}</b>
      {outcome && (
        <p className="blocks-note" role="alert" data-refused={outcome.isRefusal ? '' : undefined}>
          {outcome.text}
        </p>
      )}
      <div className="blocks-button-row">
        <button type="button" part="button" className="blocks-button" onClick={save}>
          {words('backupSave')}
        </button>
        <button type="button" part="button" className="blocks-button" onClick={() => picker.current!.click()}>
          {words('backupLoad')}
        </button>
      </div>
      <input ref={picker} type="file" hidden />
    </>
  )
}
