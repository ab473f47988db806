import type { Puzzle } from '@blocks/core/puzzle'
import { forwardRef, type ReactNode } from 'react'
import type { BoardProps } from '../features/leaderboard/client'
import { RankedGame } from '../features/leaderboard/ranked-game'
import { useClient } from '../features/leaderboard/use-ranked'
import { Announcer } from '../parts/announcer'
import { Autoplay } from '../features/bot/autoplay'
import { KeyPad } from '../parts/keypad'
import { Sound } from '../features/sound/sound'
import { Study } from './study'
import { Toolbar, type ToolbarProps } from '../parts/toolbar'
import { GameProvider, type GameProviderProps } from '../provider'
import { Goal, WordingContext } from '../features/puzzle/goal'
import { usePuzzleProps } from '../features/puzzle/props'
import { Frame } from '../screens/frame'
import { Screens, type ScreensProps } from '../screens/screens'
import { SeatLayout } from '../screens/seat-layout'

/** The props of `BlocksGame`: those of `GameProvider`, and these. Children go inside the provider. */
export interface BlocksGameProps
  extends GameProviderProps, ScreensProps, BoardProps, Pick<ToolbarProps, 'hideSettings'> {
  /** A puzzle, as an object, as JSON or as its text. It takes the place of the mode, rules, seed, board and queue. */
  puzzle?: Puzzle | string
  /** Lets the bot play until a visitor takes over. */
  autoplay?: boolean
  /** Your own buttons, after those of the toolbar. */
  tools?: ReactNode
}

export interface WholeGameProps extends Omit<BlocksGameProps, 'server' | 'leaderboard'> {
  /** Stands above the well. */
  header?: ReactNode
  /** Takes the place of the tools and the keys, while a replay has the seat. */
  transport?: ReactNode
}

const WholeGame = /* @__PURE__ */ forwardRef<HTMLDivElement, WholeGameProps>(function WholeGame(props, ref) {
  const {
    puzzle,
    header,
    transport,
    autoplay,
    hideSettings,
    tools,
    renderResult,
    onWatch,
    className = '',
    children,
    ...others
  } = props
  const { setup, wording } = usePuzzleProps(puzzle)
  return (
    <GameProvider ref={ref} className={`blocks-fitted ${className}`} {...others} {...setup}>
      <WordingContext.Provider value={wording}>
        <Frame
          screen={
            <SeatLayout header={header ?? <Goal />} overlay={!transport}>
              <Study />
            </SeatLayout>
          }
        >
          {transport ?? <Toolbar hideSettings={hideSettings}>{tools}</Toolbar>}
          {!transport && <KeyPad />}
          <Screens renderResult={renderResult} onWatch={onWatch} />
          {autoplay && <Autoplay />}
        </Frame>
      </WordingContext.Provider>
      <Announcer />
      <Sound />
      {children}
    </GameProvider>
  )
})

/** The whole game, laid out to fit its box. With `server` and `leaderboard`, its games are ranked on that board. */
export const BlocksGame = /* @__PURE__ */ forwardRef<HTMLDivElement, BlocksGameProps>(function BlocksGame(props, ref) {
  const { server, leaderboard, playerToken, ...others } = props
  const client = useClient({ server, leaderboard, playerToken }, props.storageKey)
  if (!client) return <WholeGame ref={ref} {...others} playerToken={playerToken} />
  // Another board or player is another session.
  const key = JSON.stringify([client.identity, playerToken, props.storageKey])
  return <RankedGame key={key} ref={ref} client={client} Game={WholeGame} {...others} playerToken={playerToken} />
})
