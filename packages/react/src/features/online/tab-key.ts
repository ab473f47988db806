import { listen } from '../../base/listen'
import { randomText } from '../../base/random'
import type { Shelf } from '../../storage/shelf'

/** Longer than a server keeps a seat, which it counts from when it notices the loss. */
const LEFT_KEPT_MS = 60_000

interface Left {
  readonly key: string
  readonly leftAt: number
}

/** Where this tab keeps its key. */
interface KeyNote {
  read(): string | null | undefined
  write(key: string): void
}

/**
 * The secret that gets this tab its seat back after a reload. A tab that is closed in a room leaves it to the next new
 * tab, so whoever opens the link again is the same player, and the others do not wait for one who will never come.
 */
export function openTabKey(shelf: Shelf, note: KeyNote, leftAs: string, isInRoom: () => boolean) {
  const parse = ({ key, leftAt }: Left) => ({ key: key.trim(), leftAt })
  const slot = shelf.open({ name: leftAs, worth: 'spare', parse })
  const isFresh = ({ leftAt }: Left) => Date.now() - leftAt < LEFT_KEPT_MS
  const found = slot.read()
  const key = note.read() ?? (found && isFresh(found) ? found.key : randomText(16))
  note.write(key)

  function takeBack() {
    const left = slot.read()
    if (left && (left.key === key || !isFresh(left))) slot.write(null)
  }
  takeBack()

  const stop = listen(window, {
    pagehide: () => isInRoom() && slot.write({ key, leftAt: Date.now() }),
    pageshow: takeBack,
  })
  return { key, stop }
}
