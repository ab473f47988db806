import type { MemberView, RoomSnapshot } from '@blocks/core/online'
import { createContext, useContext, useEffect, useState, type ReactNode } from 'react'
import { useRuntime, useSessionState, useStore } from '../../hooks'
import { useMatchRuntime, useTable } from '../../match/context'
import { CopyLink } from '../../match/copy-link'
import { RoundResultCard } from '../../match/result'
import { MatchDialogs } from '../../match/screens'
import { CardButton } from '../../parts/status'
import { freshRoomName } from './identity'
import type { Failure, LineState } from './line'
import { Members, NameField } from './members'
import type { Room } from './organiser'
import { nextPlayers, ownMember } from './standing'
import { useOnlineWords, type OnlineWords } from './words'

export interface OnlineRuntime {
  readonly room: Room
  /** The room that the host has named. With one, there is no choice of room. */
  readonly fixedRoom: string | undefined
  linkToRoom(room: string): string
  playBot(): void
}

export const OnlineContext = /* @__PURE__ */ createContext<OnlineRuntime | null>(null)

/** After so long alone in a quick match, the bot is offered. */
const LONELY_MS = 10_000

const FAILURES = {
  gone: 'serverGone',
  version: 'otherVersion',
  refused: 'joinRefused',
  full: 'roomFull',
  replaced: 'seatReplaced',
  'bad-message': 'lineClosed',
} as const satisfies Record<Failure, string>

function Button(props: { onClick(): void; isMain?: boolean; command?: string; children: string }) {
  return <CardButton runtime={useRuntime('OnlineMatch')} ignoresDoubleClick {...props} />
}

/** Says a text to screen readers whenever it changes. */
function useSaid(text: string | undefined) {
  const { session, router } = useRuntime('OnlineMatch')
  useEffect(() => {
    if (text && router.isUsed()) session.say(text)
  }, [session, router, text])
}

function Card({ name, title, children }: { name: string; title: string; children: ReactNode }) {
  useSaid(title)
  return (
    <div
      className="blocks-part blocks-card blocks-match-card"
      part="overlay"
      role="group"
      aria-label={title}
      data-overlay={name}
    >
      <b>{title}</b>
      {children}
    </div>
  )
}

/** Who or what the next round is waiting for. */
function describeWait(snapshot: RoomSnapshot, words: OnlineWords) {
  const players = nextPlayers(snapshot)
  const own = ownMember(snapshot)
  if (players.length < 2) return words(snapshot.room!.isQuick ? 'lookingForPlayer' : 'waitingForFriend')
  if (own?.isPlayer && !own.isReady) return words('readyToPlay')
  const names = players.filter(({ isReady, isAway }) => !isReady || isAway).map(({ name }) => name)
  return words('waitingFor', { names: new Intl.ListFormat(words('locale')).format(names) })
}

function ReadyButton({
  room,
  own,
  label,
  isMain = true,
}: {
  room: Room
  own?: MemberView
  label: string
  isMain?: boolean
}) {
  const words = useOnlineWords()
  if (!own?.isPlayer) return <span>{words('noSeat')}</span>
  return own.isReady ? (
    <Button onClick={() => room.setReady(false)}>{words('notReady')}</Button>
  ) : (
    <Button command="ready" isMain={isMain} onClick={() => room.setReady(true)}>
      {label}
    </Button>
  )
}

function BotOffer({ playBot }: Pick<OnlineRuntime, 'playBot'>) {
  const words = useOnlineWords()
  const [isDue, setDue] = useState(false)
  useSaid(isDue ? words('nobodyCame') : undefined)
  useEffect(() => {
    const timer = setTimeout(() => setDue(true), LONELY_MS)
    return () => clearTimeout(timer)
  }, [])
  return (
    isDue && (
      <>
        <span>{words('nobodyCame')}</span>
        <Button command="bot" isMain onClick={playBot}>
          {words('playBot')}
        </Button>
      </>
    )
  )
}

function Lobby({ online, snapshot }: { online: OnlineRuntime; snapshot: RoomSnapshot }) {
  const { room, linkToRoom, playBot } = online
  const words = useOnlineWords()
  const wasRoundLost = useStore(room.notes, (notes) => notes.wasRoundLost)
  const { name, isQuick, firstTo } = snapshot.room!
  const isAlone = nextPlayers(snapshot).length < 2
  const own = ownMember(snapshot)
  const invite = <CopyLink link={() => linkToRoom(name)} label={words('copyInvite')} isMain={isAlone} />
  return (
    <Card name="lobby" title={describeWait(snapshot, words)}>
      <span>{wasRoundLost ? words('roundLost') : words('firstTo', { count: firstTo })}</span>
      {isAlone && (isQuick ? <BotOffer playBot={playBot} /> : invite)}
      <ReadyButton room={room} own={own} label={words('imReady')} isMain={!isAlone} />
      <Members snapshot={snapshot} />
      {own && <NameField room={room} name={own.name} />}
      <div className="blocks-actions">
        {!isAlone && !isQuick && invite}
        <Button command="leave" onClick={room.leave}>
          {words('leaveRoom')}
        </Button>
      </div>
    </Card>
  )
}

function AfterRound({
  online: { room, linkToRoom, playBot },
  snapshot,
}: {
  online: OnlineRuntime
  snapshot: RoomSnapshot
}) {
  const words = useOnlineWords()
  const { seats, result } = snapshot.round!
  const { name, isQuick, champion } = snapshot.room!
  const own = ownMember(snapshot)
  const isAlone = nextPlayers(snapshot).length < 2
  const wait = isAlone || own?.isReady ? describeWait(snapshot, words) : undefined
  // The table has the round's players, so only those with news are listed again.
  const others = snapshot.room!.members.filter(
    ({ id, isReady, isAway }) => id !== own?.id && (isReady || isAway || !seats.some((seat) => seat.id === id)),
  )
  useSaid(wait)
  const note = (
    <>
      {result!.forfeits.map(({ seat }) => (
        <span key={seat}>{words('forfeited', { name: seats[seat]!.name })}</span>
      ))}
      {wait && <span>{wait}</span>}
      {others.length > 0 && <Members snapshot={snapshot} only={others} />}
    </>
  )
  return (
    <RoundResultCard note={note}>
      {isAlone && isQuick && <BotOffer playBot={playBot} />}
      {isAlone && !isQuick && <CopyLink link={() => linkToRoom(name)} label={words('copyInvite')} isMain />}
      {!isAlone && <ReadyButton room={room} own={own} label={words(champion === null ? 'nextRound' : 'rematch')} />}
      <Button command="leave" onClick={room.leave}>
        {words('leaveRoom')}
      </Button>
    </RoundResultCard>
  )
}

/** A line that lies over play, and covers nothing that matters. */
function Banner({ snapshot }: { snapshot: RoomSnapshot }) {
  const { table } = useMatchRuntime('OnlineMatch')
  const words = useOnlineWords()
  const runtime = useRuntime('OnlineMatch')
  const isOut = useStore(runtime.store, ({ snapshot: { over } }) => !!over)
  const isCrowd = useTable(table, (state) => state.players.length > 2)
  const texts = [
    snapshot.isTakenOver && words('catchingUp'),
    snapshot.connection === 'slow' && words('slowConnection'),
    snapshot.round?.seat === null && words(ownMember(snapshot)?.isPlayer ? 'watchingRound' : 'noSeat'),
    isOut && isCrowd && words('youAreOut'),
  ]
  const text = texts.find((one) => one !== false)
  useSaid(text)
  return text ? (
    <div className="blocks-part blocks-banner" part="overlay" data-overlay="banner">
      {text}
    </div>
  ) : null
}

function NotJoined({ online, state: { phase, failure, message } }: { online: OnlineRuntime; state: LineState }) {
  const { room, fixedRoom, playBot } = online
  const words = useOnlineWords()
  const bot = (
    <Button command="bot" onClick={playBot}>
      {words('playBot')}
    </Button>
  )
  const leave = (
    <Button command="leave" onClick={room.leave}>
      {words('leaveRoom')}
    </Button>
  )
  if (phase === 'idle') {
    return (
      <Card name="online" title={words('playOnline')}>
        <Button command="join" isMain onClick={() => room.join(fixedRoom ?? freshRoomName())}>
          {words(fixedRoom ? 'joinRoom' : 'inviteFriend')}
        </Button>
        {!fixedRoom && (
          <Button command="quick" onClick={() => room.join(undefined)}>
            {words('quickMatch')}
          </Button>
        )}
        {bot}
      </Card>
    )
  }
  if (phase !== 'failed') {
    return (
      <Card name={phase} title={words(phase === 'connecting' ? 'connecting' : 'reconnecting')}>
        {leave}
      </Card>
    )
  }
  return (
    <Card name="failed" title={words(FAILURES[failure!])}>
      {failure === 'refused' && <span lang="en">{message}</span>}
      <Button command="join" isMain onClick={room.joinAgain}>
        {words(failure === 'replaced' ? 'playHere' : 'connectAgain')}
      </Button>
      <div className="blocks-actions">
        {bot}
        {leave}
      </div>
    </Card>
  )
}

function Cards({ online }: { online: OnlineRuntime }) {
  const state = useStore(online.room.store, (all) => all)
  const { phase, snapshot } = state
  if (phase !== 'joined' || !snapshot) return <NotJoined online={online} state={state} />
  if (snapshot.status === 'waiting') return <Lobby online={online} snapshot={snapshot} />
  return snapshot.round?.result ? <AfterRound online={online} snapshot={snapshot} /> : <Banner snapshot={snapshot} />
}

/** What `Screens` shows in a match online. Every state says what is happening, and has a way on. */
export function OnlineScreens() {
  const online = useContext(OnlineContext)
  const { table } = useMatchRuntime('OnlineMatch')
  const isWatching = useTable(table, (state) => !!state.watching)
  const hasDialog = useSessionState(table, (state) => !!state.dialog)
  return (
    <>
      {online && !isWatching && !hasDialog && <Cards online={online} />}
      <MatchDialogs />
    </>
  )
}
