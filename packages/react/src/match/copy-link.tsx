import { useEffect, useState } from 'react'
import { useRuntime } from '../hooks'
import { useMatchWords } from './words'

const COPIED_MS = 4000

/** A button that copies a link. Where the clipboard is forbidden, as in a frame, it shows the link to copy by hand. */
export function CopyLink({ link, label, isMain }: { link(): string; label?: string; isMain?: boolean }) {
  const { session, router } = useRuntime('CopyLink')
  const words = useMatchWords()
  const [outcome, setOutcome] = useState<'copied' | 'refused'>()

  useEffect(() => {
    if (outcome !== 'copied') return
    const timer = setTimeout(() => setOutcome(undefined), COPIED_MS)
    return () => clearTimeout(timer)
  }, [outcome])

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
      onClick={({ detail }) => {
        // After a click Enter goes on with the match, and does not copy again.
        if (detail) router.focus()
        void copy()
      }}
    >
      {outcome ? words('linkCopied') : (label ?? words('copyLink'))}
    </button>
  )
}
