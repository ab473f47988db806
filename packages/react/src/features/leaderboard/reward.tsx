import { CopyButton } from './copy-button'
import type { Reward } from './run'
import { useBoardWords } from './words'

/** A reward in the owner's words, with its code. One that has no code may have one in its words, so they are copied. */
export function RewardView({ reward: { text, code } }: { reward: Reward }) {
  const words = useBoardWords()
  return (
    <div className="blocks-actions blocks-reward" part="reward" role="group" aria-label={words('boardReward')}>
      <p>
        <span className="blocks-caption">{words('boardReward')}</span>
        <bdi>{text}</bdi>
        {code && (
          <code translate="no">
            <bdi>{code}</bdi>
          </code>
        )}
      </p>
      <CopyButton label={words(code ? 'boardCopyCode' : 'boardCopy')} text={code ?? text} />
    </div>
  )
}
