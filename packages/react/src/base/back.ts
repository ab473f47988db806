import { listen } from './listen'
import { randomText } from './random'
import type { Stop } from './signal'

/**
 * Gives what has taken a game's place, such as a replay, an entry in the history, so that Back closes it and stays on
 * the page. The entry has the host's own address and state, which leaves its router where it is.
 */
export function closeOnBack(root: Element, close: () => void): Stop {
  const blocksEntry = randomText()
  const isCurrent = () => history.state?.blocksEntry === blocksEntry
  history.pushState({ ...history.state, blocksEntry }, '')
  const stopListening = listen(window, { popstate: () => isCurrent() || close() })
  return () => {
    stopListening()
    // A game that leaves the page may do so because its host is going elsewhere, which must not be undone.
    queueMicrotask(() => root.isConnected && isCurrent() && history.back())
  }
}
