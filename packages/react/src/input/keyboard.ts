import { commandFor, isAction, keyName } from '../config/commands'
import type { GameStore } from '../session/store'
import type { Input } from './router'
import { cameFrom, listen, together } from './listen'

const FIELDS = 'input, textarea, select, [contenteditable]:not([contenteditable=false]), .blocks-dialog'
const PRESSABLE = 'button, a[href], summary, [role=button]'

/** The store learns that a game has come into view a frame late, and a key in that frame must not be lost. */
function isInWindow(element: Element) {
  const { top, bottom } = element.getBoundingClientRect()
  return bottom > 0 && top < innerHeight
}

/** Sends keys to the game: while it has the focus, or from anywhere in the page but its fields. */
export function attachKeyboard(root: HTMLElement, pageWide: boolean, store: GameStore, input: Input) {
  /** Keys whose press the game took, and whose release is therefore its own too. */
  const taken = new Set<string>()
  let tabbedAt = -Infinity

  const belongsElsewhere = (event: Event, name: string) =>
    cameFrom(event, FIELDS) ||
    ((name === 'Space' || name === 'Enter') && cameFrom(event, PRESSABLE)) ||
    (!event.composedPath().includes(root) && cameFrom(event, '[data-part=game], dialog'))

  function keydown(event: KeyboardEvent) {
    const name = keyName(event)
    if (name === 'Tab') tabbedAt = event.timeStamp
    // A Mac sends no release for keys that go up while Command is down.
    if (event.metaKey) input.releaseAll()
    if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return
    // The keys that would steer a game out of view scroll the page instead.
    if (!store.getState().inView && !isInWindow(root)) return
    if (event.target !== root && belongsElsewhere(event, name)) return

    const { game, settings, snapshot, autoplaying, countdown } = store.getState()
    const inPlay = snapshot.status === 'playing' && !autoplaying
    const bound = commandFor(name, game.rules, settings.keys)
    const command =
      bound ?? ((name === 'Enter' && !inPlay) || (countdown && name?.length === 1) ? 'confirm' : undefined)
    const used = command && (isAction(command) || input.handlers[command])
    // An arrow that this mode has no use for must still not scroll the page under the player.
    if (!used && !name?.startsWith('Arrow')) return
    event.preventDefault()
    event.stopPropagation()
    taken.add(event.code)
    // Shift may be the first half of Shift+Tab, which must not throw a result away.
    if (used && !event.repeat && !(name === 'Shift' && snapshot.status === 'over')) input.down(command, event.code)
  }

  return together(
    listen(pageWide ? root.ownerDocument : root, {
      keydown,
      keyup(event) {
        if (taken.delete(event.code)) event.stopPropagation()
        input.up(event.code)
      },
    }),
    listen(root, {
      focusout(event) {
        if (pageWide || root.contains(event.relatedTarget as Node | null)) return
        input.releaseAll()
        // Whoever tabs away can no longer steer.
        if (event.timeStamp - tabbedAt < 100) input.interrupt()
      },
    }),
  )
}
