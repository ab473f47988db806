import { useRuntime } from '../hooks'
import { CopyByHand, useCopy } from '../parts/copy'
import { useMatchWords } from './words'

/** A button that copies a link. Where the clipboard is forbidden, as in a frame, it shows the link to copy by hand. */
export function CopyLink({ link, label, isMain }: { link(): string; label?: string; isMain?: boolean }) {
  const { session, router } = useRuntime('CopyLink')
  const words = useMatchWords()
  const { copy, isCopied, refused } = useCopy()

  if (refused) return <CopyByHand text={refused} label={words('copyByHand')} />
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
        void copy(link()).then((isDone) => isDone && session.say(`${words('linkCopied')}.`))
      }}
    >
      {isCopied ? words('linkCopied') : (label ?? words('copyLink'))}
    </button>
  )
}
