import { forwardRef, type ReactNode } from 'react'
import { useGameState, useRuntime } from '../hooks'
import { Announcer } from '../parts/announcer'
import { useUndo } from '../parts/hint'
import { KeyPad } from '../parts/keypad'
import { Slot } from '../parts/slots'
import { Toolbar, type ToolbarProps } from '../parts/toolbar'
import { GameProvider, type GameProviderProps } from '../provider'
import { Frame } from '../screens/frame'
import { Screens, type ScreensProps } from '../screens/screens'
import { SeatLayout } from '../screens/seat-layout'

interface LayoutProps extends ScreensProps, Pick<ToolbarProps, 'hideSettings'> {
  /** Your own buttons, after those of the toolbar. */
  tools?: ReactNode
}

export interface WholeGameProps extends GameProviderProps, LayoutProps {}

function Layout({ hideSettings, tools, ...screens }: LayoutProps) {
  const runtime = useRuntime('BlocksGame')
  const isRecorded = useGameState(runtime, ({ driver }) => !!driver.isRecorded)
  useUndo(runtime)
  return (
    <Frame screen={<SeatLayout header={<Slot name="header" />} overlay={!isRecorded} />}>
      {isRecorded ? <Slot name="transport" /> : <Toolbar hideSettings={hideSettings}>{tools}</Toolbar>}
      {!isRecorded && <KeyPad />}
      <Screens {...screens} />
    </Frame>
  )
}

/** A game laid out to fit its box, with no feature but those that it is given. */
export const WholeGame = /* @__PURE__ */ forwardRef<HTMLDivElement, WholeGameProps>(function WholeGame(props, ref) {
  const { hideSettings, tools, renderResult, onWatch, className = '', children, ...others } = props
  return (
    <GameProvider ref={ref} className={`blocks-fitted ${className}`} {...others}>
      <Layout {...{ hideSettings, tools, renderResult, onWatch }} />
      <Announcer />
      {children}
    </GameProvider>
  )
})
