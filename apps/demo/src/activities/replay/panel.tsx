import { useState } from 'react'
import { PasteField, Problem } from '../../controls/fields'
import { Panel, type PanelProps } from '../../controls/panel'
import { useUnsent } from '../../controls/use-unsent'
import { navigate, withFragment } from '../../link/address'
import { describeFault, readReplay } from '../../link/read-replay'
import { useLanguage } from '../../words/context'

/** The limit of the replay format. A larger file is not even read. */
const MAX_FILE_BYTES = 4_000_000

/** The fragment of the address that shows a pasted game or round, or why there is none. */
async function fragmentFor(pasted: string) {
  const replay = readReplay(pasted)
  if (replay === 'match') return (await import('./open-round')).readRound(pasted)
  return typeof replay === 'string' ? replay : { fragment: `replay=${replay.text}` }
}

export function ReplayPanel({ onClose }: PanelProps) {
  const language = useLanguage()
  const { words, labels } = language
  const [text, setText] = useUnsent('replay', () => '')
  const [problem, setProblem] = useState('')

  async function open(pasted: string) {
    const found = await fragmentFor(pasted).catch(() => null)
    if (!found) return setProblem(words.activityFailed)
    if (typeof found === 'string') return setProblem(describeFault(found, language))
    onClose()
    navigate(withFragment(found.fragment))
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
