import { forwardRef, useImperativeHandle, useMemo, useRef, useState, type HTMLAttributes } from 'react'
import { KEYBOARD_SCOPES } from './config/commands'
import { RuntimeContext, useGameState, usePageEffect, type Runtime } from './hooks'
import { createControls } from './session/controls'
import { createDirector, type Callbacks } from './session/director'
import { playWords, type Labels } from './words/english/index'
import { checkChoice } from './config/modes'
import { CellContext, type RenderCell } from './parts/cells'
import { attachAttention } from './input/attention'
import { createInput } from './input/router'
import { attachKeyboard } from './input/keyboard'
import { together } from './input/listen'
import { warnIfUnstyled } from './styles/stylesheet'
import { readSetup, type SetupProps } from './config/setup'
import { checkLabels, createWords, LabelsContext } from './words/words'

/** The props of `GameProvider`. Any others go to its root, the element that takes the focus. */
export interface GameProviderProps extends SetupProps, Callbacks, HTMLAttributes<HTMLDivElement> {
  /** False if you advance `game` yourself. Default true. */
  clock?: boolean
  /** Where keys and gamepads count: while the game has the focus (the default), page-wide, or nowhere. */
  keyboard?: 'focus' | 'page' | 'none'
  /** Takes the focus on mounting. Default false. */
  autoFocus?: boolean
  /** The prefix of what is kept in `localStorage`. Null keeps nothing. Default `'blocks'`. */
  storageKey?: string | null
  /** Your own words, or a translation from `@blocks/react/labels/*`. */
  labels?: Partial<Labels>
  /** Draws what goes inside each filled cell. */
  renderCell?: RenderCell
  /** @internal Out of the page for now: nothing runs or listens, and the game is kept. */
  suspended?: boolean
}

/** The same object for as long as its JSON is the same, so that inline props change nothing. */
function useSteady<T>(value: T): T {
  const json = JSON.stringify(value)
  // eslint-disable-next-line react-hooks/exhaustive-deps -- the JSON stands for the value
  return useMemo(() => value, [json])
}

/** Holds one game, runs its clock, takes its keys and saves it. Parts and hooks go inside. */
export const GameProvider = /* @__PURE__ */ forwardRef<HTMLDivElement, GameProviderProps>(
  function GameProvider(props, ref) {
    const { mode, options, rules, seed, board, queue, handling, theme, defaultSettings, game, ...others } = props
    const { clock = true, keyboard = 'focus', storageKey = 'blocks', autoFocus, suspended, ...further } = others
    const { labels: givenLabels, renderCell, onEvent, onGameOver, className = '', children, ...attributes } = further
    checkChoice('keyboard', KEYBOARD_SCOPES, keyboard)

    const given = useSteady({ mode, options, rules, seed, board, queue, handling, theme, defaultSettings })
    const setup = useMemo(() => readSetup({ ...given, game }), [given, game])
    const labels = useSteady(givenLabels ?? {})
    const words = useMemo(() => (checkLabels(labels), createWords(labels, playWords)), [labels])
    const callbacks = useRef<Callbacks>({})
    const root = useRef<HTMLDivElement>(null)

    const [runtime] = useState((): Runtime => {
      const director = createDirector(setup, clock, callbacks)
      const controls = createControls(director)
      return { ...director, controls, input: createInput(director, controls), say() {} }
    })
    const { store, input } = runtime
    const [, setMounted] = useState(false)

    useImperativeHandle(ref, () => root.current!, [])
    usePageEffect(() => void (callbacks.current = { onEvent, onGameOver }))
    usePageEffect(() => {
      input.root = root.current
      input.scope = keyboard
      if (suspended) return
      return together(
        attachAttention(root.current!, store, input),
        keyboard === 'none' ? () => {} : attachKeyboard(root.current!, keyboard === 'page', store, input),
        input.releaseAll,
      )
    }, [store, input, keyboard, suspended])
    usePageEffect(() => {
      if (!suspended) runtime.configure(setup, storageKey, clock)
      // Parts subscribe only after the first paint, unless another render comes before it.
      setMounted(true)
    }, [runtime, setup, storageKey, clock, suspended])
    usePageEffect(() => (suspended ? undefined : runtime.suspend), [runtime, suspended])
    usePageEffect(() => {
      if (autoFocus) root.current!.focus({ preventScroll: true })
      warnIfUnstyled(root.current!)
    }, [autoFocus])

    const status = useGameState(runtime, (state) => state.snapshot.status)
    const autoplaying = useGameState(runtime, (state) => state.autoplaying)
    const settings = useGameState(runtime, (state) => state.settings)
    const takesKeys = keyboard !== 'none'

    return (
      <div
        role={takesKeys ? 'application' : 'group'}
        tabIndex={takesKeys ? 0 : undefined}
        lang={words('locale')}
        aria-label={words('game')}
        part="game"
        {...attributes}
        ref={root}
        className={`blocks blocks-root ${className}`}
        data-part="game"
        data-status={status}
        data-touch={settings.touch}
        data-autoplay={autoplaying ? '' : undefined}
        data-blocks-theme={settings.theme}
        data-patterns={settings.patterns || setup.rules.pieces === 'pentominoes' ? '' : undefined}
      >
        <RuntimeContext.Provider value={runtime}>
          <LabelsContext.Provider value={labels}>
            <CellContext.Provider value={renderCell}>{children}</CellContext.Provider>
          </LabelsContext.Provider>
        </RuntimeContext.Provider>
      </div>
    )
  },
)
