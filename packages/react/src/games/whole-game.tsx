import { forwardRef } from 'react'
import { useGameState, useRuntime } from '../hooks'
import { Announcer } from '../parts/announcer'
import { useUndo } from '../parts/hint'
import { KeyPad } from '../parts/keypad'
import { Slot } from '../parts/slots'
import { Stats } from '../parts/stats'
import { Toolbar } from '../parts/toolbar'
import { GameProvider, type GameProviderProps } from '../provider'
import { Frame } from '../screens/frame'
import { splitLayout, useLayoutChecks, type OwnLayout } from '../screens/own-layout'
import { Screens, type ScreensProps } from '../screens/screens'
import { SeatLayout } from '../screens/seat-layout'

interface LayoutProps extends ScreensProps, OwnLayout {}

export interface WholeGameProps extends GameProviderProps, LayoutProps {}

function Layout(props: LayoutProps) {
  const [{ slots, figures, toolbar, hideSettings, tools }, screens] = splitLayout(props)
  useLayoutChecks(props)
  const runtime = useRuntime('BlocksGame')
  const isRecorded = useGameState(runtime, ({ driver }) => !!driver.isRecorded)
  useUndo(runtime)
  return (
    <Frame
      slots={slots}
      screen={<SeatLayout header={<Slot name="header" />} stats={<Stats show={figures} />} overlay={!isRecorded} />}
    >
      {isRecorded ? (
        <Slot name="transport" />
      ) : (
        <Toolbar show={toolbar} hideSettings={hideSettings}>
          {tools}
        </Toolbar>
      )}
      {!isRecorded && <KeyPad />}
      <Screens {...screens} />
    </Frame>
  )
}

/** A game laid out to fit its box, with no feature but those that it is given. */
export const WholeGame = /* @__PURE__ */ forwardRef<HTMLDivElement, WholeGameProps>(function WholeGame(props, ref) {
  const [layout, { renderResult, onWatch, className = '', children, ...others }] = splitLayout(props)
  return (
    <GameProvider ref={ref} className={`blocks-fitted ${className}`} {...others}>
      <Layout {...layout} {...{ renderResult, onWatch }} />
      <Announcer />
      {children}
    </GameProvider>
  )
})
