import { forwardRef, type ReactNode } from 'react'
import { Announcer } from '../parts/announcer'
import { Autoplay } from '../parts/autoplay'
import { KeyPad } from '../parts/keypad'
import { Sound } from '../parts/sound'
import { Study } from '../parts/study'
import { Toolbar, type ToolbarProps } from '../parts/toolbar'
import { GameProvider, type GameProviderProps } from '../provider'
import { Frame } from './frame'
import { Screens, type ScreensProps } from './screens'
import { SeatLayout } from './seat-layout'

/** The props of `BlocksGame`: those of `GameProvider`, and these. Children go inside the provider. */
export interface BlocksGameProps extends GameProviderProps, ScreensProps, Pick<ToolbarProps, 'hideSettings'> {
  /** Lets the bot play until a visitor takes over. */
  autoplay?: boolean
  /** Your own buttons, after those of the toolbar. */
  tools?: ReactNode
}

/** The whole game, laid out to fit its box. */
export const BlocksGame = /* @__PURE__ */ forwardRef<HTMLDivElement, BlocksGameProps>(function BlocksGame(props, ref) {
  const { autoplay, hideSettings, tools, renderResult, onWatch, className = '', children, ...others } = props
  return (
    <GameProvider ref={ref} className={`blocks-fitted ${className}`} {...others}>
      <Frame
        screen={
          <SeatLayout>
            <Study />
          </SeatLayout>
        }
      >
        <Toolbar hideSettings={hideSettings}>{tools}</Toolbar>
        <KeyPad />
        <Screens renderResult={renderResult} onWatch={onWatch} />
        {autoplay && <Autoplay />}
      </Frame>
      <Announcer />
      <Sound />
      {children}
    </GameProvider>
  )
})
