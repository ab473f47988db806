import { useCan, type Runtime } from '../hooks'
import { CardButton } from './status'
import { useScreenWords } from '../words'

/** Undo and Retry, as far as the player may use them. */
export function SecondTries({ runtime, main }: { runtime: Runtime; main?: 'undo' | 'retry' }) {
  const words = useScreenWords()
  const { session } = runtime
  const canUndo = useCan(runtime, 'undo')
  const canRetry = useCan(runtime, 'playAgain')
  return (
    <>
      {canRetry && (
        <CardButton
          runtime={runtime}
          onClick={() => session.request('playAgain')}
          isMain={main === 'retry' || (!!main && !canUndo)}
        >
          {words('retry')}
        </CardButton>
      )}
      {canUndo && (
        <CardButton runtime={runtime} onClick={() => session.request('undo')} isMain={main === 'undo'}>
          {words('undo')}
        </CardButton>
      )}
    </>
  )
}
