import { useEffect, useState } from 'react'

const COPIED_MS = 4000

interface Outcome {
  text: string
  /** Plain http and some frames have no clipboard. The text is then shown, with `CopyByHand`. */
  isCopied: boolean
}

/** Copies text, and says for a while that it has. With `mayShare`, a phone offers its own sheet instead. */
export function useCopy({ mayShare = false } = {}) {
  const [outcome, setOutcome] = useState<Outcome>()

  useEffect(() => {
    if (!outcome?.isCopied) return
    const timer = setTimeout(() => setOutcome(undefined), COPIED_MS)
    return () => clearTimeout(timer)
  }, [outcome])

  /** Gives whether the text is now on the clipboard. */
  async function copy(text: string) {
    try {
      if (mayShare && navigator.share && matchMedia('(pointer: coarse)').matches) {
        await navigator.share({ text })
        return false
      }
      await navigator.clipboard.writeText(text)
      setOutcome({ text, isCopied: true })
      return true
    } catch (error) {
      if ((error as Error | undefined)?.name !== 'AbortError') setOutcome({ text, isCopied: false })
      return false
    }
  }

  return { copy, isCopied: !!outcome?.isCopied, refused: outcome?.isCopied === false ? outcome.text : undefined }
}

/** Text that the clipboard has refused, selected for the player to copy. */
export function CopyByHand({ text, label, className }: { text: string; label: string; className?: string }) {
  const field = { className, readOnly: true, autoFocus: true, 'aria-label': label, value: text }
  const lines = text.split('\n').length
  const select = ({ currentTarget }: { currentTarget: { select(): void } }) => currentTarget.select()
  return lines > 1 ? (
    <textarea {...field} rows={lines} onFocus={select} />
  ) : (
    <input type="text" {...field} onFocus={select} />
  )
}
