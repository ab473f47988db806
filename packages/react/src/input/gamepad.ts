import type { Command } from '../config/commands'
import type { GameStore } from '../session/store'
import type { Input } from './router'
import { listen, together } from './listen'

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
  9: 'pause',
  12: 'hardDrop',
  13: 'softDrop',
  14: 'left',
  15: 'right',
}

const STICK_TILT = 0.55

/** A thumb that rocks between left and right brushes Up on the way, within about this time. */
const ROCK_MS = 80

function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad): pad is Gamepad => !!pad?.connected)
  } catch {
    // A frame or a policy may forbid gamepads.
    return []
  }
}

function isHeld({ buttons, axes: [x = 0, y = 0] }: Gamepad, button: number) {
  const tilt = { [LEFT]: -x, [RIGHT]: x, [DOWN]: y }[button] ?? 0
  return buttons[button]?.pressed || tilt > STICK_TILT
}

/** Sends gamepads to the game that the keyboard would reach. It polls only while one is connected. */
export function attachGamepads(store: GameStore, input: Input) {
  let frame = 0
  let before: number[] = []
  let sidewaysAt = -Infinity

  const isReached = () =>
    store.getState().inView && (input.scope === 'page' || (input.scope === 'focus' && input.hasFocus()))

  function press(button: number) {
    const { snapshot, game } = store.getState()
    let command: Command | 'confirm' = BUTTONS[button]!
    if (command === 'pause' && snapshot.status !== 'playing') command = 'confirm'
    if (command === 'rotateCcw' && game.rules.turns !== 'both') command = 'rotateCw'
    input.down(command, `pad${button}`)
  }

  function poll() {
    cancelAnimationFrame(frame)
    const pads = connectedPads()
    const now = performance.now()
    const held = Object.keys(BUTTONS)
      .map(Number)
      .filter((button) => pads.some((pad) => isHeld(pad, button)))
    if (held.includes(LEFT) || held.includes(RIGHT)) sidewaysAt = now
    for (const button of before) if (!held.includes(button)) input.up(`pad${button}`)
    for (const button of held) {
      const brushed = button === UP && now - sidewaysAt < ROCK_MS
      if (!before.includes(button) && !brushed && isReached()) press(button)
    }
    before = held
    if (pads.length) frame = requestAnimationFrame(poll)
  }

  function unplugged() {
    poll()
    if (isReached()) input.interrupt()
  }

  poll()
  return together(listen(window, { gamepadconnected: poll, gamepaddisconnected: unplugged }), () =>
    cancelAnimationFrame(frame),
  )
}
