import { useState } from 'react'
import { PasteField, Problem } from '../../controls/fields'
import { Panel, type PanelProps } from '../../controls/panel'
import { navigate, withFragment } from '../../link/address'
import { readReplay } from '../../link/read-replay'
import { useLanguage } from '../../words/context'

/** The limit of the replay format. A larger file is not even read. */
const MAX_FILE_BYTES = 4_000_000

export function ReplayPanel({ onClose }: PanelProps) {
  const { words, labels } = useLanguage()
  const [text, setText] = useState('')
  const [problem, setProblem] = useState('')

  function open(pasted: string) {
    const replay = readReplay(pasted)
    if (typeof replay === 'string') return setProblem(labels[replay])
    onClose()
    navigate(withFragment(`replay=${replay.text}`))
  }

  function openFile(input: HTMLInputElement) {
    const file = input.files?.[0]
    if (!file) return
    if (file.size > MAX_FILE_BYTES) setProblem(labels.replayTooLong)
    else file.text().then(open, () => setProblem(words.fileUnreadable))
    // So that the same file can be chosen again, once it is mended.
    input.value = ''
  }

  return (
    <Panel title={words.openReplay} onClose={onClose}>
      <PasteField
        label={words.replayText}
        rows={4}
        placeholder="blocks1-…"
        value={text}
        onChange={(typed) => (setText(typed), setProblem(''))}
      />
      <Problem>{problem}</Problem>
      <div className="actions">
        <label className="button">
          <span>{words.chooseFile}</span>
          <input type="file" className="unseen" onChange={(event) => openFile(event.target)} />
        </label>
        <button type="button" className="button main" disabled={!text.trim()} onClick={() => open(text)}>
          {words.watch}
        </button>
      </div>
    </Panel>
  )
}
