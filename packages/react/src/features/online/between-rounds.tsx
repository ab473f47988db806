import { useState } from 'react'
import { useStore } from '../../hooks'
import { RoundResultCard } from '../../match/result'
import { SwipeHint } from '../../match/swipe-hint'
import { HostSlot } from '../../parts/host-slots'
import { Button, Card, LeaveButton, useSaid } from './card'
import { Members, NameField } from './members'
import { ownMember } from './roster'
import {
  Company,
  Deadline,
  describeWait,
  Invitation,
  isAlone,
  ReadyButton,
  WatchButton,
  type RoomProps,
} from './waiting'
import { useOnlineWords } from './words'

/** Before the first round that this player sees. */
export function Lobby(props: RoomProps) {
  const { online, snapshot } = props
  const words = useOnlineWords()
  const wasRoundLost = useStore(online.room.notes, (notes) => notes.wasRoundLost)
  const { firstTo, nextRound, members } = snapshot.room!
  const terms = [nextRound > 1 && words('round', { number: nextRound }), words('firstTo', { count: firstTo })]
  const loss = snapshot.isAfresh ? words('roomAfresh') : wasRoundLost ? words('roundLost') : undefined
  useSaid(loss)
  return (
    <Card name="lobby" title={describeWait(snapshot, words)}>
      <span>{terms.filter(Boolean).join(' · ')}</span>
      {loss && <span>{loss}</span>}
      <Deadline snapshot={snapshot} />
      <Company {...props} />
      <ReadyButton {...props} label={words('imReady')} />
      {!isAlone(snapshot) && <SwipeHint />}
      <Members snapshot={snapshot} members={members} />
      <NameField room={online.room} name={snapshot.ownName} />
      <div className="blocks-actions">
        {!isAlone(snapshot) && <Invitation {...props} />}
        <WatchButton {...props} />
        <LeaveButton room={online.room} />
      </div>
      <HostSlot name="ready" />
    </Card>
  )
}

export function AfterRound(props: RoomProps) {
  const { online, snapshot } = props
  const words = useOnlineWords()
  const { seats, seat, result } = snapshot.round!
  const { nextRound, members } = snapshot.room!
  // Someone who came in the middle of the round has had no lobby to choose a name in.
  const [isNaming, setNaming] = useState(() => seat === null && !online.room.hasChosenName())
  const own = ownMember(snapshot)
  const wait = isAlone(snapshot) || own?.isReady || own?.role !== 'player' ? describeWait(snapshot, words) : undefined
  const onlookers = members.filter(({ id }) => !seats.some((player) => player.id === id))
  const isRematch = result!.champion !== null && seat !== null
  useSaid(wait)
  const note = (
    <>
      {result!.forfeits.map(({ seat }) => (
        <span key={seat}>{words('forfeited', { name: seats[seat]!.name })}</span>
      ))}
      {snapshot.isAfresh && seat === null && <span>{words('roomAfresh')}</span>}
      {wait && <span>{wait}</span>}
      <Deadline snapshot={snapshot} />
    </>
  )
  const footer = (
    <>
      {onlookers.length > 0 && <Members snapshot={snapshot} members={onlookers} />}
      {isNaming && <NameField room={online.room} name={snapshot.ownName} />}
    </>
  )
  return (
    <RoundResultCard note={note} footer={footer}>
      <Company {...props} />
      {!isAlone(snapshot) && (
        <ReadyButton {...props} label={words(nextRound > 1 ? 'nextRound' : isRematch ? 'rematch' : 'imReady')} />
      )}
      <WatchButton {...props} />
      {!isNaming && (
        <Button command="name" onClick={() => setNaming(true)}>
          {words('ownName')}
        </Button>
      )}
      <LeaveButton room={online.room} />
    </RoundResultCard>
  )
}
