import { useState } from 'react'
import { useRuntime } from '../hooks'
import { useMatchWords } from './words'

/** A button that copies a link. Where the clipboard is forbidden, as in a frame, it shows the link to copy by hand. */
export function CopyLink({ link, label, isMain }: { link(): string; label?: string; isMain?: boolean }) {
  const { session } = useRuntime('CopyLink')
  const words = useMatchWords()
  const [outcome, setOutcome] = useState<'copied' | 'refused'>()

  async function copy() {
    try {
      await navigator.clipboard.writeText(link())
      setOutcome('copied')
      session.say(`${words('linkCopied')}.`)
    } catch {
      setOutcome('refused')
    }
  }

  if (outcome === 'refused') {
    return (
      <input
        type="text"
        readOnly
        autoFocus
        aria-label={words('copyByHand')}
        value={link()}
        onFocus={(event) => event.currentTarget.select()}
      />
    )
  }
  return (
    <button
      type="button"
      part="button"
      className="blocks-button"
      data-command="copy"
      data-main={isMain ? '' : undefined}
      onClick={copy}
      onBlur={() => setOutcome(undefined)}
    >
      {outcome ? words('linkCopied') : (label ?? words('copyLink'))}
    </button>
  )
}
