import { forwardRef } from 'react'
import { useCan, useGameState, useRuntime, useSessionState } from '../hooks'
import { useScreenWords } from '../words/words'
import { ICONS, Tool } from './icon'
import { Root, type PartProps } from './part'

/** The props of `Toolbar`. */
export interface ToolbarProps extends PartProps {
  /** Leaves out the button that opens the settings. */
  hideSettings?: boolean
}

/** The switches for pause, sound and ghost; with `Study`, undo and hint; with `Screens`, help and settings. */
export const Toolbar = /* @__PURE__ */ forwardRef<HTMLDivElement, ToolbarProps>(function Toolbar(props, ref) {
  const { hideSettings, children, ...attributes } = props
  const runtime = useRuntime('Toolbar')
  const { router, session, changeSettings } = runtime
  const words = useScreenWords()
  const rules = useGameState(runtime, (state) => state.game.rules)
  const { sound, ghost } = useGameState(runtime, (state) => state.settings)
  const isPaused = useSessionState(runtime, (state) => state.status === 'paused' && !state.countdown)
  const hasGhostSwitch = useGameState(runtime, (state) => state.setup.profile.ghostSwitch)
  const canPause = useCan(runtime, 'pause')
  const canUndo = useCan(runtime, 'undo')
  const canHint = useCan(runtime, 'hint')
  const hasScreens = useCan(runtime, 'help')

  const tool = (name: keyof typeof ICONS & Parameters<typeof words>[0], onClick: () => void, isOn?: boolean) => (
    <Tool name={name} label={words(name)} path={ICONS[name]} onClick={onClick} isOn={isOn} />
  )

  return (
    <Root
      name="toolbar"
      rootRef={ref}
      {...attributes}
      // After a click the keys go on reaching the game, and Space does not press the button again.
      onMouseDown={(event) => {
        attributes.onMouseDown?.(event)
        event.preventDefault()
        router.focus()
      }}
    >
      {canPause && (
        <Tool
          name="pause"
          label={words('pause')}
          path={isPaused ? ICONS.play : ICONS.pause}
          isOn={isPaused}
          onClick={() => (isPaused ? router.down('pause') : session.pause())}
        />
      )}
      <Tool
        name="sound"
        label={words('sound')}
        path={sound ? ICONS.sound : ICONS.muted}
        isOn={sound}
        onClick={() => changeSettings({ sound: !sound })}
      />
      {hasGhostSwitch && rules.ghost && tool('ghost', () => changeSettings({ ghost: !ghost }), ghost)}
      {canUndo && tool('undo', () => router.down('undo'))}
      {canHint && tool('hint', () => router.down('hint'))}
      {hasScreens && tool('help', () => router.openDialog('help'))}
      {hasScreens && !hideSettings && tool('settings', () => router.openDialog('settings'))}
      {children}
    </Root>
  )
})
