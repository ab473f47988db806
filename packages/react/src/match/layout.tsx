import type { ReactNode } from 'react'
import { createChunk } from '../base/chunk'
import { useRuntime } from '../hooks'
import { Announcer } from '../parts/announcer'
import { KeyPad } from '../parts/keypad'
import { NotLoaded, useChunk } from '../parts/later'
import { Stats } from '../parts/stats'
import { Countdown, StorageNotice } from '../parts/status'
import { Toolbar } from '../parts/toolbar'
import { Frame } from '../screens/frame'
import { useLayoutChecks, type OwnLayout } from '../screens/own-layout'
import { Screens } from '../screens/screens'
import { SeatLayout } from '../screens/seat-layout'
import { Attacks } from './attacks'
import { ownSeatOf, seatedPlayers, useMatchRuntime, useTable } from './context'
import { GarbageMeter } from './garbage-meter'
import { ReplayEnding } from './replay-ending'
import { Seat } from './seat'
import { Seats } from './seats'
import type { Player } from './table'
import { useMatchWords } from './words'

/** More rounds than this are counted in figures, as their marks would not fit. */
const MOST_MARKS = 5

const SEAT_FIGURES = ['attackPerMinute', 'pace', 'lines', 'level'] as const

function Nameplate({ player: { name, wins, note }, firstTo }: { player: Player; firstTo: number }) {
  const words = useMatchWords()
  return (
    <div className="blocks-nameplate" part="nameplate">
      <bdi>{name}</bdi>
      {note && <small>{note}</small>}
      {wins !== undefined && (
        <span role="img" aria-label={words('roundsWon', { count: wins })} data-wins={wins}>
          {firstTo > MOST_MARKS
            ? words.number(wins)
            : Array.from({ length: firstTo }, (_, index) => <i key={index} data-won={index < wins ? '' : undefined} />)}
        </span>
      )}
    </div>
  )
}

const transport = /* @__PURE__ */ createChunk(() => import('./round-transport'))

interface LayoutProps extends OwnLayout {
  /** The replay stands by itself, with no way on to a match. */
  isOnlyReplay?: boolean
  children?: ReactNode
}

/** A whole match, laid out to fit its box. Its children are the cards that come between rounds. */
export function MatchLayout(props: LayoutProps) {
  const { slots, figures = SEAT_FIGURES, toolbar, hideSettings, tools, isOnlyReplay, children } = props
  useLayoutChecks(props)
  const runtime = useRuntime('BlocksMatch')
  const { table } = useMatchRuntime('BlocksMatch')
  const players = useTable(table, seatedPlayers)
  const own = useTable(table, ownSeatOf)
  const firstTo = useTable(table, (state) => state.firstTo)
  const watching = useTable(table, (state) => state.watching)
  const { RoundTransport } = useChunk(transport, !!watching) ?? {}
  const people = players.filter(({ driver }) => driver.takesInput).length

  const seatAt = (index: number, hasFallen: boolean) => (
    <Seat key={index} index={index}>
      <SeatLayout
        header={<Nameplate player={players[index]!} firstTo={firstTo} />}
        meter={<GarbageMeter />}
        stats={<Stats show={figures} />}
        isSmall={hasFallen}
        overlay={false}
      />
    </Seat>
  )

  const screen = (
    <Seats count={players.length} own={people === 1 ? own : undefined} seatAt={seatAt}>
      <Attacks />
      <div className="blocks-part blocks-count-room">
        <Countdown runtime={runtime} />
        <StorageNotice runtime={runtime} />
        {watching && <ReplayEnding {...watching} />}
      </div>
    </Seats>
  )

  return (
    <>
      <Frame slots={slots} screen={screen} seats={Math.max(2, players.length) as 2 | 3 | 4}>
        {watching ? (
          RoundTransport ? (
            <RoundTransport {...watching} standsAlone={isOnlyReplay} />
          ) : (
            <NotLoaded chunk={transport} isCard />
          )
        ) : (
          <Toolbar show={toolbar} hideSettings={hideSettings}>
            {tools}
          </Toolbar>
        )}
        {people === 1 && <KeyPad />}
        {children}
        <Screens />
      </Frame>
      <Announcer />
    </>
  )
}
