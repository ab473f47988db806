import { commandFor, isAction, type Command } from '../config/commands'
import { can } from '../runtime/offers'
import type { Seat } from '../runtime/seat'
import type { Session } from '../runtime/session'
import { together } from '../base/signal'
import type { Attention } from './attention'
import { isModifier, keyName, keyNames } from './key-names'
import { cameFrom, listen } from '../base/listen'
import { isInHostsBox, reaches, type KeyboardScope } from './reach'
import type { Router } from '../runtime/router'

const PRESSABLE = 'button, a[href], summary, [role=button], input'

/** Arrows that a game had no use for, and only kept from scrolling the page. Another game may still take them. */
const merelySilenced = new WeakSet<Event>()

interface Meaning {
  readonly command: Command | 'confirm'
  readonly seat?: Seat
}

/** Decides whether a key is the game's or the page's, and sends the game's to the router. */
export function attachKeyboard(
  root: HTMLElement,
  scope: KeyboardScope,
  { session, router, attention }: { session: Session; router: Router; attention: Attention },
) {
  /** Keys whose press the game took, and whose release is therefore its own too. */
  const taken = new Set<string>()
  /** What had the focus at the last move. A button that was not chosen since then is not being pressed. */
  let steeredFrom: EventTarget | undefined
  /** The player has moved the focus by Tab since they last played, so the button that has it is the one they mean. */
  let hasTabbed = false

  /** While the bot plays, its seat's keys are those of the visitor to come. */
  const listeningSeats = () => (can(session.store.getState(), 'takeOver') ? session.seats : router.players())

  function bound(names: string[]): Meaning | undefined {
    for (const name of names) {
      for (const seat of listeningSeats()) {
        const { game, settings } = seat.store.getState()
        const command = commandFor(name, game.rules, settings.keys)
        if (command) return { command, seat }
      }
    }
  }

  const isBound = (modifier: string) => !!bound([modifier, `${modifier}Left`, `${modifier}Right`])

  function meaningOf(event: KeyboardEvent): Meaning | undefined {
    const { ctrlKey, metaKey, altKey, shiftKey } = event
    const { status, countdown } = session.store.getState()
    const name = keyName(event)
    if (metaKey || (ctrlKey && !isBound('Control')) || (altKey && !isBound('Alt'))) {
      // Of all the browser's shortcuts, a game takes only those for undo and redo.
      if (altKey || (name !== 'Z' && name !== 'Y')) return
      return { command: name === 'Y' || shiftKey ? 'redo' : 'undo' }
    }
    const confirms = name === 'Enter' || (countdown > 0 && name.length === 1)
    const isBetweenPlay = status !== 'playing' || can(session.store.getState(), 'takeOver')
    return bound(keyNames(event)) ?? (confirms && isBetweenPlay ? { command: 'confirm' } : undefined)
  }

  function hasUseFor({ command }: Meaning, event: KeyboardEvent) {
    const state = session.store.getState()
    const isInPlay = state.status === 'playing' && !can(state, 'takeOver')
    // A modifier may be the first half of a chord such as Shift+Tab, so it starts nothing and closes nothing.
    if (isModifier(event) && !isInPlay) return false
    if (can(state, 'takeOver')) return event.key !== 'Escape' && (isAction(command) || !event.ctrlKey)
    // With nothing to pause, Esc is the page's, to close a dialog around the game.
    if (command === 'pause' && !state.countdown && (state.status === 'ready' || state.status === 'over')) return false
    if (event.key === 'Escape' && state.status === 'paused' && !state.countdown && isInHostsBox(root)) return false
    return isAction(command) || can(state, command)
  }

  /** Space and Enter press the button that has the focus. In play, Space does so only if the button was just chosen. */
  function pressesButton(event: KeyboardEvent) {
    const path = event.composedPath()
    if ((event.key !== ' ' && event.key !== 'Enter') || !cameFrom(event, PRESSABLE)) return false
    const isInPlay = session.store.getState().status === 'playing' && router.players().length > 0
    return !(event.key === ' ' && isInPlay && !hasTabbed && (path.includes(root) || path[0] === steeredFrom))
  }

  function keydown(event: KeyboardEvent) {
    // A Mac sends no release for keys that go up while Command is down.
    if (event.metaKey) router.releaseAll()
    // Its last release may have gone elsewhere.
    if (!event.repeat) taken.delete(event.code)
    if (event.key === 'Tab') hasTabbed = true
    const path = event.composedPath()
    if (event.defaultPrevented && !merelySilenced.has(event)) return
    if (path[0] !== root && (cameFrom(event, '.blocks-dialog') || pressesButton(event))) return
    // The keys that would steer a game out of view scroll the page instead.
    if (!reaches(root, scope, path) || !attention.isSeen()) return

    const meaning = meaningOf(event)
    if (meaning && hasUseFor(meaning, event)) {
      event.preventDefault()
      event.stopPropagation()
      taken.add(event.code)
      steeredFrom = path[0]
      hasTabbed = false
      if (!event.repeat) router.down(meaning.command, event.code, meaning.seat)
    } else if (event.key?.startsWith('Arrow') && !event.ctrlKey && !event.metaKey && !event.altKey) {
      // An arrow that this mode has no use for must still not scroll the page under the player.
      event.preventDefault()
      merelySilenced.add(event)
      if (scope === 'focus') event.stopPropagation()
    }
  }

  function keyup(event: KeyboardEvent) {
    if (taken.delete(event.code)) {
      // Firefox presses a focused button as Space goes up, and Windows opens a menu as Alt does.
      event.preventDefault()
      event.stopPropagation()
    }
    router.up(event.code)
  }

  // A page-wide game listens on its root too, so that of two that want a key, the one that was clicked gets it.
  const pageWide = () => listen(root.ownerDocument, { keydown, keyup, focusin: () => (steeredFrom = undefined) })
  return together(
    scope === 'page' ? together(listen(root, { keydown }), pageWide()) : listen(root, { keydown, keyup }),
    listen(root, { pointerdown: () => (hasTabbed = false) }),
    session.store.subscribe(({ status }, before) => {
      if (status !== before.status) hasTabbed = false
    }),
  )
}
