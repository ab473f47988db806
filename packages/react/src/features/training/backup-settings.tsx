import { useRef, useState } from 'react'
import { saveFile } from '../../base/save-file'
import { useLatest, usePageEffect } from '../../hooks'
import { listen } from '../../base/listen'
import type { Solo } from '../../runtime/solo'
import { MAX_BACKUP_MB, packedEntries, readBackup, writeBackup } from '../../storage/backup'
import type { Backup, Packed, Refusal } from '../../storage/backup'
import { isRivalKey, unpack } from '../../storage/unpack'
import { openHistory } from '../../storage/history'
import { useTrainingWords } from './words'

interface Outcome {
  readonly text: string
  readonly isRefusal?: boolean
  /** The file's keys that would replace this device's, until the player has answered. */
  readonly rivals?: readonly Packed[]
}

/** Saves all that is stored about the player to a file, and adds what a file holds to it. */
export function BackupSettings({ solo }: { solo: Solo }) {
  const shelf = solo.shelf()
  const words = useTrainingWords()
  const loadButton = useRef<HTMLButtonElement>(null)
  const picker = useRef<HTMLInputElement>(null)
  const [outcome, setOutcome] = useState<Outcome | null>(null)
  const { rivals = [] } = outcome ?? {}
  const hasKey = () => packedEntries(shelf).some(({ backup }) => backup === 'key')
  const [holdsKey, setHoldsKey] = useState(hasKey)

  const save = () =>
    saveFile(
      new Blob([writeBackup(shelf)], { type: 'application/json' }),
      `blocks-${new Date().toISOString().slice(0, 10)}.json`,
    )
  const unpackAll = (entries: readonly Packed[]) => entries.map((entry) => unpack(shelf, entry)).every(Boolean)

  function add({ entries, passedOver }: Backup): Outcome {
    const rivals = entries.filter((entry) => isRivalKey(shelf, entry))
    const isKept = unpackAll(entries.filter((entry) => !rivals.includes(entry)))
    setHoldsKey(hasKey())
    const names = passedOver.join(', ')
    const loaded = names ? words('backupPartlyLoaded', { names }) : words('backupLoaded')
    return { text: isKept ? loaded : words('backupUnstored'), rivals }
  }

  function answer(replaced: readonly Packed[]) {
    // The button is about to go.
    loadButton.current!.focus()
    setOutcome({ text: unpackAll(replaced) ? words('backupLoaded') : words('backupUnstored') })
  }

  const explain = ({ problem, field = '' }: Refusal) => words(problem, { field, megabytes: MAX_BACKUP_MB })

  async function load(input: HTMLInputElement) {
    const file = input.files?.[0]
    if (!file) return
    setOutcome(null)
    // Opened, so that the file's history is checked before anything changes.
    openHistory(shelf)
    const backup = await readBackup(file, shelf)
    // So that picking the same file again is a change too.
    input.value = ''
    setOutcome('problem' in backup ? { text: explain(backup), isRefusal: true } : add(backup))
  }

  // The dialog keeps a field's `change` from the page, and so from React, which has no other way to hear of a file.
  const latestLoad = useLatest(load)
  usePageEffect(() => listen(picker.current!, { change: () => void latestLoad.current(picker.current!) }), [latestLoad])

  return (
    <>
      <b>{words('backup')}</b>
      {holdsKey && <p className="blocks-note">{words('backupHoldsKey')}</p>}
      {outcome && (
        <p className="blocks-note" role="alert" data-refused={outcome.isRefusal ? '' : undefined}>
          {outcome.text} {rivals.length > 0 && words('backupOtherGuest')}
        </p>
      )}
      {rivals.length > 0 && (
        <div className="blocks-button-row">
          <button type="button" part="button" className="blocks-button" onClick={() => answer([])}>
            {words('backupKeepGuest')}
          </button>
          <button type="button" part="button" className="blocks-button" onClick={() => answer(rivals)}>
            {words('backupTakeGuest')}
          </button>
        </div>
      )}
      <div className="blocks-button-row">
        <button type="button" part="button" className="blocks-button" onClick={save}>
          {words('backupSave')}
        </button>
        <button
          ref={loadButton}
          type="button"
          part="button"
          className="blocks-button"
          onClick={() => picker.current!.click()}
        >
          {words('backupLoad')}
        </button>
      </div>
      <input ref={picker} type="file" hidden />
    </>
  )
}
