import type { Action } from '@blocks/core'
import { forwardRef, useRef } from 'react'
import { isAction, type Command } from '../config/commands'
import { useGameState, usePageEffect, useRuntime, type Runtime } from '../hooks'
import { listen } from '../base/listen'
import { together } from '../base/signal'
import { attachPadKey } from '../input/pad-key'
import { useScreenWords } from '../words'
import { Icon, ICONS } from './icon'
import { commandName, keyCap, useBindings } from './key-names'
import { Root, type PartProps } from './part'

/** The props of `KeyPad`. */
export interface KeyPadProps extends PartProps {
  /** `'auto'` (the default) shows keys for thumbs on a touch screen, and a legend elsewhere. */
  variant?: 'auto' | 'keys'
}

const GROUPS: Record<string, Command[]> = {
  move: ['left', 'right', 'softDrop'],
  turn: ['rotateCcw', 'rotateCw', 'rotate180', 'hold', 'hardDrop'],
  more: ['pause', 'restart', 'undo', 'hint'],
}

/**
 * Shows on a key what the game does with its action. None of this renders. `data-pressed` is for hosts to style; we
 * shade only a key for thumbs, as shading the legend would cost a player on a real keyboard a frame for each release.
 */
function showPresses(key: HTMLElement, action: Action, { router, seat }: Runtime) {
  const touchScreen = window.matchMedia?.('(pointer: coarse)')
  const isForThumbs = () => touchScreen?.matches || !!key.closest('[data-variant=keys]')
  return together(
    router.onPress((press) => {
      if (press.seat !== seat || press.action !== action) return
      key.toggleAttribute('data-pressed', press.isDown)
      key.toggleAttribute('data-shaded', press.isDown && isForThumbs())
    }),
    seat.on((event) => {
      if (event.type === 'refused' && event.action === action) key.toggleAttribute('data-refused', true)
    }),
    listen(key, { animationend: () => key.removeAttribute('data-refused') }),
  )
}

function Key({ runtime, command, keys }: { runtime: Runtime; command: Command; keys: readonly string[] }) {
  const words = useScreenWords()
  const button = useRef<HTMLButtonElement>(null)
  usePageEffect(() => {
    if (!isAction(command)) return
    return together(attachPadKey(button.current!, command, runtime), showPresses(button.current!, command, runtime))
  }, [runtime, command])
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
      <Icon path={ICONS[command]} />
      {legend}
      <i className="blocks-key-shade" />
    </button>
  ) : (
    <div className="blocks-key" aria-hidden>
      {legend}
    </div>
  )
}

/** The keys that the mode has. They show when pressed or refused. */
export const KeyPad = /* @__PURE__ */ forwardRef<HTMLDivElement, KeyPadProps>(function KeyPad(props, ref) {
  const { variant = 'auto', ...attributes } = props
  const runtime = useRuntime('KeyPad')
  const words = useScreenWords()
  const { touch, leftHanded } = useGameState(runtime, (state) => state.settings)
  const bindings = new Map(useBindings(runtime))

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
