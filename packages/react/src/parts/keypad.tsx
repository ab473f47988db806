import type { Action } from '@blocks/core'
import { forwardRef, useEffect, useRef } from 'react'
import { bindingsFor, isAction, type Command } from '../config/commands'
import { useGameState, usePageEffect, useRuntime, type Runtime } from '../hooks'
import { attachGamepads } from '../input/gamepad'
import { listen, together } from '../input/listen'
import { attachSwipes } from '../input/swipes'
import { useScreenWords } from '../words/words'
import { Icon, ICONS } from './icon'
import { commandName, keyCap } from './key-names'
import { Root, type PartProps } from './part'

/** The props of `KeyPad`. */
export interface KeyPadProps extends PartProps {
  /** `'auto'` (the default) shows keys for thumbs on a touch screen, and a legend elsewhere. */
  variant?: 'auto' | 'keys'
}

const GROUPS: Record<string, Command[]> = {
  move: ['left', 'right', 'softDrop'],
  turn: ['rotateCcw', 'rotateCw', 'hold', 'hardDrop'],
  more: ['pause', 'restart', 'undo', 'hint'],
}

/** Wires one key to pointers, and shows on it what the game does with its action. None of this renders. */
function attachKey(key: HTMLElement, action: Action, { input, store, controls, on }: Runtime) {
  let startedGame = false
  let wasOver = false

  const up = ({ pointerId }: PointerEvent) => input.up(pointerId)

  const show = (pressed: Action, isDown: boolean) => pressed === action && key.toggleAttribute('data-pressed', isDown)

  input.pressWatchers.add(show)
  return together(
    () => input.pressWatchers.delete(show),
    on((event) => {
      if (event.type === 'refused' && event.action === action) key.toggleAttribute('data-refused', true)
    }),
    listen(key, {
      animationend: () => key.removeAttribute('data-refused'),
      pointerdown(event) {
        if (event.button) return
        // The focus stays on the game, so that Space does not press this key again.
        event.preventDefault()
        input.focus()
        const { status } = store.getState().snapshot
        startedGame = status === 'ready'
        wasOver = status === 'over'
        if (!wasOver) input.down(action, event.pointerId)
      },
      pointerup: up,
      pointerleave: up,
      // A touch stays tied to the key where it began, so sliding off shows only in its place.
      pointermove(event) {
        const { offsetX: x, offsetY: y } = event
        if (x < 0 || y < 0 || x > key.offsetWidth || y > key.offsetHeight) up(event)
      },
      pointercancel(event) {
        up(event)
        // The finger was scrolling the page, not playing.
        if (startedGame) controls.pause()
      },
      click({ detail }) {
        // A screen reader or a switch clicks with no pointer.
        if (!wasOver && detail) return
        wasOver = false
        input.down(action)
        input.up(action)
      },
      contextmenu: (event) => event.preventDefault(),
    }),
  )
}

function Key({ runtime, command, keys }: { runtime: Runtime; command: Command; keys: readonly string[] }) {
  const words = useScreenWords()
  const button = useRef<HTMLButtonElement>(null)
  usePageEffect(
    () => (isAction(command) ? attachKey(button.current!, command, runtime) : undefined),
    [runtime, command],
  )
  const legend = (
    <>
      <kbd aria-hidden>{keys[0] ? keyCap(keys[0], words) : '–'}</kbd>
      <span>{commandName(command, words)}</span>
    </>
  )
  return isAction(command) ? (
    <button
      ref={button}
      type="button"
      tabIndex={-1}
      className="blocks-key"
      part={`key key-${command}`}
      data-action={command}
    >
      <Icon path={ICONS[command === 'rotate180' ? 'rotateCw' : command]} />
      {legend}
      <i />
    </button>
  ) : (
    <div className="blocks-key" aria-hidden>
      {legend}
    </div>
  )
}

/** The keys that the mode has. They show when pressed or refused. It also takes swipes and gamepads. */
export const KeyPad = /* @__PURE__ */ forwardRef<HTMLDivElement, KeyPadProps>(function KeyPad(props, ref) {
  const { variant = 'auto', ...attributes } = props
  const runtime = useRuntime('KeyPad')
  const words = useScreenWords()
  const rules = useGameState(runtime, (state) => state.game.rules)
  const { keys, touch, leftHanded } = useGameState(runtime, (state) => state.settings)
  const live = useGameState(runtime, (state) => state.live)
  const hasStudy = useGameState(runtime, (state) => state.hasStudy)
  const bindings = new Map(bindingsFor(rules, keys))
  if (!hasStudy) for (const command of ['undo', 'hint'] as const) bindings.delete(command)

  useEffect(() => (live ? attachGamepads(runtime.store, runtime.input) : undefined), [runtime, live])

  useEffect(() => {
    const { input, store, controls } = runtime
    if (touch === 'swipes') return attachSwipes(input.root!, store, controls, input)
  }, [runtime, touch])

  return (
    <Root
      name="keypad"
      rootRef={ref}
      role="group"
      aria-label={words('keypad')}
      data-variant={variant}
      data-touch={touch}
      data-left-handed={leftHanded ? '' : undefined}
      {...attributes}
    >
      {Object.entries(GROUPS).map(([group, commands]) => (
        <div key={group} data-keys={group}>
          {commands.map(
            (command) =>
              bindings.has(command) && (
                <Key key={command} runtime={runtime} command={command} keys={bindings.get(command)!} />
              ),
          )}
        </div>
      ))}
    </Root>
  )
})
