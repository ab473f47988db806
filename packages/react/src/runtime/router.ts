import type { Action } from '@blocks/core'
import { isAction, type Command } from '../config/commands'
import { can } from './offers'
import type { Seat } from './seat'
import type { Session } from './session'
import { createSignal } from '../base/signal'

/** After an ending, presses count as left over from play until there has been a gap this long. */
const CALM_MS = 600

/** What holds a key down: a key's code, a pointer's id or a gamepad's button. */
export type Source = string | number

/** An action that is being held down at a seat. */
export interface Press {
  readonly seat: Seat
  readonly action: Action
  readonly source: Source
}

export type Router = ReturnType<typeof createRouter>

/** Turns what keys, fingers and gamepads ask for into a seat's inputs, or into a request to the session. */
export function createRouter(session: Session) {
  const { getState, subscribe } = session.store
  const held = new Map<Source, Press & { readonly since: number }>()
  const presses = createSignal<Press & { readonly isDown: boolean }>()
  let root: HTMLElement | null = null
  let isUsed = false
  let lastPressAt = -Infinity

  /** The seats that people drive, in order. */
  const players = () => session.seats.filter((seat) => seat.store.getState().driver.takesInput)
  const gameOf = (seat: Seat) => seat.store.getState().game
  const focus = () => root?.focus({ preventScroll: true })

  subscribe(({ status, countdown }, before) => {
    if (status === before.status && countdown === before.countdown) return
    if (status === 'over') lastPressAt = performance.now()
    // The games have let go of their keys, unless one of those has just started them or waits for the count.
    if (status !== 'playing' && !countdown) forgetAll()
  })
  session.onPlay(forgetAll)

  // A direction that was held through the count has been charging all the while.
  session.onCountEnd(() => {
    for (const [source, { seat, action, since }] of held) {
      const heldMs = Math.min(1000, Math.round(performance.now() - since))
      const game = gameOf(seat)
      if (action === 'left' || action === 'right') game.charge(action, heldMs)
      else if (action === 'softDrop') game.press(action)
      else forget(source)
    }
  })

  function remember(press: Press) {
    held.set(press.source, { ...press, since: performance.now() })
    presses.emit({ ...press, isDown: true })
  }

  /** Returns the press, if nothing else holds its action down. */
  function forget(source: Source) {
    const press = held.get(source)
    held.delete(source)
    if (!press || [...held.values()].some(({ seat, action }) => seat === press.seat && action === press.action)) return
    presses.emit({ ...press, isDown: false })
    return press
  }

  function forgetAll() {
    for (const source of held.keys()) forget(source)
  }

  function up(source: Source) {
    const press = forget(source)
    if (press) session.timed(() => gameOf(press.seat).release(press.action), { skipsClocks: true })
  }

  /** Whether the mashing at the end of a game has stopped. Asking counts as a press. */
  function isCalm() {
    const now = performance.now()
    const calm = now - lastPressAt >= CALM_MS
    if (!calm) lastPressAt = now
    return calm
  }

  function move(press: Press) {
    const { status, countdown, policy } = getState()
    const { seat, action, source } = press
    if (status === 'over') {
      // A summary is there to be read, so no stray key closes it.
      if (seat.store.getState().setup.profile.result === 'summary') isCalm()
      else session.request('confirm')
      return
    }
    if (status === 'paused' && !countdown) return
    up(source)
    if (status === 'ready' && policy.countsIn && !countdown) session.request('confirm')
    if (status === 'ready' && policy.countsIn) return void (getState().countdown && remember(press))
    if (countdown && policy.sharesCount) return remember(press)
    if (countdown) session.skipCount()
    // Whoever skips the count has not seen the piece yet, and does not mean to drop it.
    if (countdown && action === 'hardDrop') return
    remember(press)
    session.timed(() => gameOf(seat).press(action))
  }

  function down(command: Command | 'confirm', source: Source = command, seat = players()[0]) {
    const { countdown, dialog, status, policy } = getState()
    isUsed = true
    if (can(getState(), 'takeOver')) return session.request('takeOver')
    if (dialog) return void (command === 'confirm' && session.request('confirmDialog'))
    if (isAction(command)) return seat && move({ seat, action: command, source })
    if (countdown && command === 'confirm')
      return void (status === 'paused' && !policy.sharesCount && session.skipCount())
    session.request(command)
  }

  return {
    down,
    up,
    players,
    isCalm,
    focus,
    /** Hears actions go down and up. Apart from the stores, as only the keys on screen care. */
    onPress: presses.on,
    /** Whether the player has done anything here yet. */
    isUsed: () => isUsed,
    noteUse() {
      isUsed = true
    },

    /** The element that takes the focus. */
    root: () => root,
    setRoot(element: HTMLElement | null) {
      root = element
    },

    releaseAll() {
      for (const source of held.keys()) up(source)
    },

    /** Opens a screen over the game, which waits for it. */
    openDialog(name: string) {
      session.request('takeOver')
      if (can(getState(), 'pause')) session.pause()
      session.openDialog(name)
    },
  }
}
