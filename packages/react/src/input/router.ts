import type { Action } from '@blocks/core'
import { isAction, type Command } from '../config/commands'
import type { Controls } from '../session/controls'
import type { Director } from '../session/director'
import { isTimed } from '../config/modes'
import type { GameState } from '../session/store'

/** After an ending, presses count as left over from play until there has been a gap this long. */
const CALM_MS = 600

/** What holds a key down: a key's code, a pointer's id or a gamepad's button. */
type Source = string | number

export type Input = ReturnType<typeof createInput>

/** What the player's keys, fingers and gamepads mean in each state of the game. */
export function createInput(director: Director, controls: Controls) {
  const { getState: get, setState: set, subscribe } = director.store
  const held = new Map<Source, Action>()
  let lastPressAt = -Infinity

  const isHeld = (action: Action) => [...held.values()].includes(action)

  subscribe(({ game, snapshot: { status }, countdown, autoplaying }, before) => {
    if (game === before.game && status === before.snapshot.status && countdown === before.countdown) return
    // A card is about to go, and would take the focus with it.
    if (!autoplaying && input.root?.querySelector('.blocks-card:focus-within')) input.focus()
    if (status === 'over') lastPressAt = performance.now()
    // The game has let go of its keys, unless one of them has just started it.
    if (game !== before.game || status !== 'playing') for (const source of held.keys()) forget(source)
  })

  /** Whether the mashing at the end of a game has stopped. Asking counts as a press. */
  function isCalm() {
    const now = performance.now()
    const calm = now - lastPressAt >= CALM_MS
    if (!calm) lastPressAt = now
    return calm
  }

  function playAgain() {
    const { setup, snapshot, game, ownsClock } = get()
    director.restart(setup.profile.comparesRuns ? snapshot.seed : undefined)
    // Where every second counts, the first move starts the clock.
    if (ownsClock && !isTimed(game.rules)) controls.start()
  }

  /** The obvious next step: start, resume or play again. */
  function confirm() {
    const { status } = get().snapshot
    if (status === 'ready') controls.start()
    if (status === 'paused') controls.resume({ countdown: true })
    if (status === 'over' && isCalm()) playAgain()
  }

  /** Parts add the commands that they carry out. */
  const handlers: Partial<Record<Command | 'confirm' | 'confirmDialog', () => void>> = {
    confirm,
    pause: () => (get().snapshot.status === 'paused' ? confirm() : controls.pause()),
    restart: () => director.restart(),
  }

  /** Returns the action that nothing holds down any more. */
  function forget(source: Source) {
    const action = held.get(source)
    held.delete(source)
    if (!action || isHeld(action)) return
    for (const show of input.pressWatchers) show(action, false)
    return action
  }

  function up(source: Source) {
    const action = forget(source)
    if (action) controls.release(action)
  }

  const input = {
    /** The element that takes the focus. */
    root: null as HTMLElement | null,
    /** Where keys and gamepads count. */
    scope: 'focus',
    /** Whether the player has done anything yet. */
    used: false,
    /** Apart from the store, as only the keys on screen care. */
    pressWatchers: new Set<(action: Action, isDown: boolean) => void>(),
    handlers,
    isCalm,
    playAgain,
    up,

    down(command: Command | 'confirm', source: Source = command) {
      const { autoplaying, countdown, dialog, snapshot, setup } = get()
      input.used = true
      if (autoplaying) return director.setAutoplaying(false)
      if (countdown) return command === 'pause' ? controls.pause() : controls.resume()
      if (dialog) return void (command === 'confirm' && handlers.confirmDialog?.())
      if (!isAction(command)) return handlers[command]?.()
      if (snapshot.status === 'paused') return
      // A summary is there to be read, so no stray key closes it.
      if (snapshot.status === 'over') return void (setup.profile.comparesRuns ? isCalm() : confirm())
      up(source)
      held.set(source, command)
      for (const show of input.pressWatchers) show(command, true)
      controls.press(command)
    },

    /** A new game, by way of the set-up screen if the mode has one. */
    startAnew() {
      director.restart()
      if (get().setup.profile.comparesRuns && get().hasScreens) set({ dialog: 'setup' })
    },

    openDialog(dialog: GameState['dialog']) {
      director.setAutoplaying(false)
      controls.pause()
      set({ dialog })
    },

    releaseAll() {
      for (const source of held.keys()) up(source)
    },

    hasFocus: () => !!input.root?.matches(':focus-within'),

    focus: () => input.root?.focus({ preventScroll: true }),

    /** Pauses for a player who can no longer steer. */
    interrupt() {
      if (get().ownsClock && !get().autoplaying) controls.pause()
    },
  }
  return input
}
