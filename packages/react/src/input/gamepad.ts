import type { Command } from '../config/commands'
import type { Seat } from '../runtime/seat'
import type { Session } from '../runtime/session'
import { together } from '../base/signal'
import type { Attention } from './attention'
import { listen } from '../base/listen'
import type { Router } from '../runtime/router'

// Buttons of the standard mapping.
const UP = 12
const DOWN = 13
const LEFT = 14
const RIGHT = 15
const BUTTONS: Record<number, Command> = {
  0: 'rotateCw',
  1: 'rotateCcw',
  2: 'hold',
  3: 'hardDrop',
  4: 'hold',
  5: 'hold',
  6: 'rotate180',
  7: 'rotate180',
  9: 'pause',
  [UP]: 'hardDrop',
  [DOWN]: 'softDrop',
  [LEFT]: 'left',
  [RIGHT]: 'right',
}

const STICK_TILT = 0.55

/** A thumb that rocks between left and right brushes Up on the way, within about this time. */
const ROCK_MS = 80

interface PadState {
  held: number[]
  sidewaysAt: number
  /** The seat that it joined by its first press. */
  seat?: Seat
}

/** Pedals, wheels and joysticks are gamepads too, but only the standard mapping says what their buttons and axes are. */
function standardPads(): Map<number, Gamepad> {
  try {
    const slots = [...navigator.getGamepads().entries()]
    return new Map(slots.flatMap(([slot, pad]) => (pad?.connected && pad.mapping === 'standard' ? [[slot, pad]] : [])))
  } catch {
    // A frame or a policy may forbid gamepads.
    return new Map()
  }
}

function isHeld({ buttons, axes: [x = 0, y = 0] }: Gamepad, button: number) {
  const tilt = { [LEFT]: -x, [RIGHT]: x, [DOWN]: y }[button] ?? 0
  return buttons[button]?.pressed || tilt > STICK_TILT
}

/** Sends gamepads to the game that the keyboard would reach. It polls only while one is connected. */
export function attachGamepads({
  session,
  router,
  attention,
}: {
  session: Session
  router: Router
  attention: Attention
}) {
  const states = new Map<number, PadState>()
  let frame = 0

  /** A pad joins the first seat that has none; when all have one, it shares the first. */
  function seatFor(state: PadState) {
    const players = router.players()
    if (state.seat && players.includes(state.seat)) return state.seat
    const joined = [...states.values()].map(({ seat }) => seat)
    state.seat = players.find((seat) => !joined.includes(seat)) ?? players[0]
    return state.seat
  }

  function press(slot: number, state: PadState, button: number) {
    const seat = seatFor(state)
    const rules = seat?.store.getState().game.rules
    const { status, countdown } = session.store.getState()
    let command: Command | 'confirm' = BUTTONS[button]!
    if (command === 'rotate180' && !rules?.halfTurns) return
    if (command === 'rotateCcw' && rules?.turns !== 'both') command = 'rotateCw'
    if (command === 'pause' && status !== 'playing' && !(countdown && status === 'ready')) command = 'confirm'
    router.down(command, `pad${slot}-${button}`, seat)
  }

  function read(slot: number, state: PadState, pad: Gamepad | undefined) {
    const now = performance.now()
    const before = state.held
    state.held = Object.keys(BUTTONS)
      .map(Number)
      .filter((button) => pad && isHeld(pad, button))
    if (state.held.includes(LEFT) || state.held.includes(RIGHT)) state.sidewaysAt = now
    for (const button of before) if (!state.held.includes(button)) router.up(`pad${slot}-${button}`)
    for (const button of state.held) {
      const isBrushed = button === UP && now - state.sidewaysAt < ROCK_MS
      if (!before.includes(button) && !isBrushed && attention.isReached()) press(slot, state, button)
    }
  }

  function poll() {
    cancelAnimationFrame(frame)
    const pads = standardPads()
    // Asked for first, as a press reaches the host, who may throw or remove the game.
    if (pads.size) frame = requestAnimationFrame(poll)
    for (const slot of pads.keys()) if (!states.has(slot)) states.set(slot, { held: [], sidewaysAt: -Infinity })
    for (const [slot, state] of states) {
      read(slot, state, pads.get(slot))
      if (pads.has(slot)) continue
      states.delete(slot)
      // Only a pad that was steering leaves a player who no longer can.
      if (state.seat && attention.isReached()) attention.interrupt()
    }
  }

  poll()
  return together(listen(window, { gamepadconnected: poll, gamepaddisconnected: poll }), () =>
    cancelAnimationFrame(frame),
  )
}
