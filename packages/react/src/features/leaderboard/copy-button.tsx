import { CopyByHand, useCopy } from '../../parts/copy'
import { useBoardWords } from './words'

/** With `isShared`, a phone offers its own sheet. */
export function CopyButton({ label, text, isShared }: { label: string; text: string; isShared?: boolean }) {
  const copied = useBoardWords()('boardCopied')
  const { copy, isCopied, refused } = useCopy({ mayShare: isShared })
  return (
    <>
      <button type="button" part="button" onClick={() => copy(text)}>
        {isCopied ? copied : label}
      </button>
      <span className="blocks-spoken" role="status">
        {isCopied && copied}
      </span>
      {refused && <CopyByHand className="blocks-shared" text={refused} label={label} />}
    </>
  )
}
