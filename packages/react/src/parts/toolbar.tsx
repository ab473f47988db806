import { Children, forwardRef, useImperativeHandle, useRef } from 'react'
import { isPuzzle, isTimed } from '../config/modes'
import { checkList, TOOL_NAMES, type ToolName } from '../config/own'
import { useCan, useGameState, useRuntime, useSessionState, type Runtime } from '../hooks'
import { cameFrom } from '../base/listen'
import { useScreenWords } from '../words'
import { useFoldedCount } from './folding'
import { useIsFullScreen } from './full-screen'
import { ICONS, Tool, type ToolProps } from './icon'
import { Root, type PartProps } from './part'
import { ToolMenu } from './tool-menu'
import { useFeatures } from './slots'

/** The props of `Toolbar`. */
export interface ToolbarProps extends PartProps {
  /** Leaves out the button that opens the settings. */
  hideSettings?: boolean
  /** Which tools show, in order. Default all that the game has. */
  show?: readonly ToolName[]
}

/** The tools that go into the menu where the row is too short, the first to go first. */
const FOLDING_ORDER = ['restart', 'ghost', 'help', 'sound', 'settings', 'fullScreen', 'hint', 'undo']

type NamedTool = ToolProps & { name: string }

/** The tools that this game has now, in the order in which they are shown. */
function useTools(runtime: Runtime, { hideSettings, show }: ToolbarProps): NamedTool[] {
  const { router, session, changeSettings } = runtime
  const words = useScreenWords()
  const { sound, ghost } = useGameState(runtime, (state) => state.settings)
  const isPaused = useSessionState(runtime, (state) => state.status === 'paused' && !state.countdown)
  const hasGhostSwitch = useGameState(runtime, ({ setup, game }) => !!setup.profile.ghostSwitch && game.rules.ghost)
  const canPause = useCan(runtime, 'pause')
  // Other modes are restarted seldom, and the card of a pause has a button for it.
  const restartsOften = useGameState(runtime, ({ game }) => isTimed(game.rules))
  const retries = useGameState(runtime, ({ game }) => isPuzzle(game.rules))
  const canRestart = useCan(runtime, 'restart')
  const canUndo = useCan(runtime, 'undo')
  const canHint = useCan(runtime, 'hint')
  const hasScreens = useCan(runtime, 'help')
  const isFullScreen = useIsFullScreen(runtime)

  type Name = keyof typeof ICONS & Parameters<typeof words>[0]
  const tool = (name: Name, onClick: () => void, more?: Partial<ToolProps>): NamedTool => ({
    name,
    label: words(name),
    path: ICONS[name],
    onClick,
    ...more,
  })
  const togglePause = () => (isPaused ? router.down('pause') : session.pause())

  return [
    canPause && tool('pause', togglePause, { isOn: isPaused, path: isPaused ? ICONS.play : ICONS.pause }),
    canRestart &&
      (restartsOften || retries || !!show) &&
      tool('restart', () => router.down('restart'), retries ? { label: words('retry') } : {}),
    tool('sound', () => changeSettings({ sound: !sound }), { isOn: sound, path: sound ? ICONS.sound : ICONS.muted }),
    hasGhostSwitch && tool('ghost', () => changeSettings({ ghost: !ghost }), { isOn: ghost }),
    canUndo && tool('undo', () => router.down('undo')),
    canHint && tool('hint', () => router.down('hint')),
    hasScreens && tool('help', () => router.openDialog('help')),
    hasScreens && !hideSettings && tool('settings', () => router.openDialog('settings')),
    isFullScreen !== undefined &&
      tool(
        'fullScreen',
        () => session.request('fullScreen'),
        isFullScreen ? { label: words('leaveFullScreen'), path: ICONS.shrink } : {},
      ),
  ].filter((one) => !!one)
}

/** Those that the host has listed, in that order. One that has no public name, such as a room's way out, always stays. */
function listed<Item extends { name: string }>(items: Item[], show?: readonly string[]) {
  if (!show) return items
  const isNamed = ({ name }: Item) => TOOL_NAMES.some((other) => other === name)
  const chosen = [...new Set(show)].flatMap((name) => items.filter((item) => item.name === name))
  return [...chosen, ...items.filter((item) => !isNamed(item))]
}

const draw = (tools: NamedTool[]) => tools.map((tool) => <Tool key={tool.name} {...tool} />)

/**
 * Pause, sound and ghost; against the clock, restart; with `Study`, undo and hint; with `Screens`, help and settings. It is one
 * row, and those that do not fit there go into a menu. Children stay in view.
 */
export const Toolbar = /* @__PURE__ */ forwardRef<HTMLDivElement, ToolbarProps>(function Toolbar(props, ref) {
  const { hideSettings, show, children, ...attributes } = props
  checkList('show', TOOL_NAMES, show)
  const runtime = useRuntime('Toolbar')
  const row = useRef<HTMLDivElement>(null)
  useImperativeHandle(ref, () => row.current!, [])

  const tools = listed(useTools(runtime, props), show)
  const ofFeatures = useFeatures().flatMap(({ tools = {} }) => Object.entries(tools))
  const added = listed(
    ofFeatures.map(([name, View]) => ({ name, View })),
    show,
  )
  const foldable = FOLDING_ORDER.filter((name) => tools.some((tool) => tool.name === name))
  // A host's own tools would lose their state on the way into the menu, so the last resort for them is another row.
  const count = useFoldedCount(row, foldable.length + Math.min(1, added.length + Children.toArray(children).length))
  const folded = foldable.slice(0, count)

  return (
    <Root
      name="toolbar"
      rootRef={row}
      data-wraps={count > foldable.length ? '' : undefined}
      {...attributes}
      // After a click the keys go on reaching the game, and Space does not press the button again.
      onMouseDown={(event) => {
        attributes.onMouseDown?.(event)
        if (cameFrom(event.nativeEvent, 'select, textarea, input:not([type=checkbox], [type=button])')) return
        event.preventDefault()
        if (!cameFrom(event.nativeEvent, '[part=menu], [aria-expanded=true]')) runtime.router.focus()
      }}
    >
      {listed([...tools.filter(({ name }) => !folded.includes(name)), ...added], show).map((tool) =>
        'View' in tool ? <tool.View key={tool.name} runtime={runtime} /> : <Tool key={tool.name} {...tool} />,
      )}
      {children}
      {folded.length > 0 && (
        <ToolMenu runtime={runtime}>{draw(tools.filter(({ name }) => folded.includes(name)))}</ToolMenu>
      )}
    </Root>
  )
})
