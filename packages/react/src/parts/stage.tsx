import { useImperativeHandle, useMemo, useRef, type ForwardedRef, type HTMLAttributes } from 'react'
import { checkChoice } from '../base/check'
import { needsPatterns } from '../config/themes'
import { RuntimeContext, useCan, useGameState, usePageEffect, useSteady, type Runtime } from '../hooks'
import { attachInput } from '../input/attach'
import { KEYBOARD_SCOPES } from '../input/reach'
import { warnIfUnstyled } from './stylesheet'
import { playWords } from '../words/en/play'
import { checkLabels, createWords, LabelsContext, type OwnLabels } from '../base/words'
import { CellContext, type RenderCell } from './cells'
import type { Feature } from '../runtime/feature'
import { offerFullScreen } from './full-screen'
import { Dialogs, FeaturesContext } from './slots'
import { useSaidBy } from './provide'

/** The props that every provider takes. Any others go to its root, the element that takes the focus. */
export interface StageProps extends HTMLAttributes<HTMLDivElement> {
  /** Where keys and gamepads count: while the game has the focus (the default), page-wide, or nowhere. */
  keyboard?: 'focus' | 'page' | 'none'
  /** Takes the focus on mounting. Default false. */
  autoFocus?: boolean
  /** Draws what goes inside each filled cell. */
  renderCell?: RenderCell
  /** @internal Out of the page for now: nothing runs or listens, and the game is kept. */
  suspended?: boolean
}

type Props = StageProps & {
  labels?: OwnLabels
  features: readonly Feature[]
  runtime: Runtime
  rootRef: ForwardedRef<HTMLDivElement>
}

/** The root of a session. It takes the focus and the inputs, and gives its parts a seat, the theme and the words. */
export function Stage({ runtime, features, rootRef, ...props }: Props) {
  const { keyboard = 'focus', autoFocus, labels: givenLabels, renderCell, suspended, ...others } = props
  const { className = '', children, ...attributes } = others
  checkChoice('keyboard', KEYBOARD_SCOPES, keyboard)
  const { session, router } = runtime
  const root = useRef<HTMLDivElement>(null)
  const labels = useSteady(givenLabels ?? {})
  const words = useMemo(() => {
    checkLabels(labels)
    return createWords(labels, playWords)
  }, [labels])

  useImperativeHandle(rootRef, () => root.current!, [])
  usePageEffect(() => {
    router.setRoot(root.current)
    if (!suspended) return attachInput(root.current!, keyboard, session, router)
  }, [session, router, keyboard, suspended])
  usePageEffect(() => {
    if (autoFocus) router.focus()
    warnIfUnstyled(root.current!)
  }, [router, autoFocus])
  usePageEffect(() => offerFullScreen(root.current!, session), [session])

  const settings = useGameState(runtime, (state) => state.settings)
  const hasManyShapes = useGameState(runtime, (state) => needsPatterns(state.game.rules.pieces))
  const level = useGameState(runtime, (state) => state.snapshot.level)
  const notes = useSaidBy(features, () => features.flatMap(({ describe }) => describe?.(words) ?? []))
  const hasScreens = useCan(runtime, 'help')
  const takesKeys = keyboard !== 'none'

  return (
    <div
      role={takesKeys ? 'application' : 'group'}
      tabIndex={takesKeys ? 0 : undefined}
      lang={words('locale')}
      aria-label={[words('game'), ...notes].join('. ')}
      {...attributes}
      ref={root}
      className={`blocks blocks-root ${className}`}
      data-keyboard={keyboard}
      data-touch={settings.touch}
      data-blocks-theme={settings.theme}
      data-patterns={settings.patterns || hasManyShapes ? '' : undefined}
      data-level={level}
    >
      <RuntimeContext.Provider value={runtime}>
        <LabelsContext.Provider value={labels}>
          <CellContext.Provider value={renderCell}>
            <FeaturesContext.Provider value={features}>
              {children}
              {!hasScreens && <Dialogs />}
            </FeaturesContext.Provider>
          </CellContext.Provider>
        </LabelsContext.Provider>
      </RuntimeContext.Provider>
    </div>
  )
}
