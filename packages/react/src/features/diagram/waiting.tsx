import type { Chunk } from '../../base/chunk'
import type { Words } from '../../base/words'
import { useStore } from '../../hooks'

/** What stands in for code that is on its way, or did not come. Unlike `NotLoaded`, it needs no provider. */
export function Waiting({ chunk, words }: { chunk: Chunk; words: Words<'notLoaded' | 'loadAgain'> }) {
  if (!useStore(chunk.store, (state) => state.hasFailed)) return <span className="blocks-diagram-waiting" aria-busy />
  return (
    <span className="blocks-diagram-fault" part="fault" role="alert">
      {words('notLoaded')}
      <button type="button" part="button" onClick={chunk.fetch}>
        {words('loadAgain')}
      </button>
    </span>
  )
}
