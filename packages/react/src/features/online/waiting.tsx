import type { RoomSnapshot } from '@blocks/core/online'
import { useEffect } from 'react'
import { useStore } from '../../hooks'
import { CopyLink } from '../../match/copy-link'
import { Button, useSaid, type Online } from './card'
import { otherMembers, ownMember } from './roster'
import { useOnlineWords, type OnlineWords } from './words'

// What the lobby and a round's result have in common: who the next round waits for, and what can be done about it.

export interface RoomProps {
  online: Online
  snapshot: RoomSnapshot
}

/** After so long alone in a quick match, the bot is offered. */
const LONELY_MS = 10_000

export const isAlone = (snapshot: RoomSnapshot) => !otherMembers(snapshot).length

export function describeWait(snapshot: RoomSnapshot, words: OnlineWords) {
  const own = ownMember(snapshot)
  if (isAlone(snapshot)) return words(snapshot.room!.isQuick ? 'lookingForPlayer' : 'waitingForFriend')
  if (own?.role === 'watcher') return words('youWatch')
  if (own?.role === 'waiting') return words('noSeat')
  if (!own?.isReady) return words('readyToPlay')
  const names = otherMembers(snapshot).flatMap(({ name, role, isReady }) => (role === 'player' && !isReady ? name : []))
  if (!names.length) return words('waitingForPlayer')
  return words('waitingFor', { names: new Intl.ListFormat(words('locale')).format(names) })
}

/** How long those who are ready will still wait. Screen readers hear it once. */
export function useDeadline(snapshot: RoomSnapshot): string | undefined {
  const words = useOnlineWords()
  const { waitSeconds, room } = snapshot
  const hasPair = room!.members.filter(({ isReady }) => isReady).length >= 2
  const name = hasPair ? 'startsIn' : ownMember(snapshot)?.isReady ? 'looksOnIn' : 'readyWithin'
  const describe = (seconds: number) => (waitSeconds ? words(name, { seconds }) : undefined)
  useSaid(describe(Math.ceil((room!.waitsMs ?? 0) / 1000)))
  return describe(waitSeconds)
}

export function Deadline({ snapshot }: Pick<RoomProps, 'snapshot'>) {
  const text = useDeadline(snapshot)
  return text ? <strong className="blocks-deadline">{text}</strong> : null
}

export function ReadyButton({ online: { room }, snapshot, label }: RoomProps & { label: string }) {
  const words = useOnlineWords()
  const own = ownMember(snapshot)
  if (own?.isReady) return <Button onClick={() => room.setReady(false)}>{words('notReady')}</Button>
  const isSeated = own?.role === 'player'
  return (
    <Button command="ready" isMain={isSeated && !isAlone(snapshot)} onClick={() => room.setReady(true)}>
      {isSeated ? label : words('imReady')}
    </Button>
  )
}

/** Stands back from the next rounds, or joins the queue for them. Of two strangers, neither has anyone to watch. */
export function WatchButton({ online: { room }, snapshot }: RoomProps) {
  const words = useOnlineWords()
  const isWatcher = ownMember(snapshot)?.role === 'watcher'
  if (!isWatcher && otherMembers(snapshot).length < (snapshot.room!.isQuick ? 2 : 1)) return null
  return (
    <Button command={isWatcher ? 'sit' : 'stand'} onClick={() => room.setWatching(!isWatcher)}>
      {words(isWatcher ? 'joinIn' : 'onlyWatch')}
    </Button>
  )
}

export function Invitation({ online, snapshot }: RoomProps) {
  const words = useOnlineWords()
  const link = () => online.linkToRoom(snapshot.room!.name)
  return snapshot.room!.isQuick ? null : <CopyLink link={link} label={words('copyInvite')} isMain={isAlone(snapshot)} />
}

function BotOffer({ online: { room, playBot } }: Pick<RoomProps, 'online'>) {
  const words = useOnlineWords()
  const isDue = useStore(room.notes, (notes) => notes.hasWaitedLong)
  useSaid(isDue ? words('nobodyCame') : undefined)
  useEffect(() => {
    const timer = setTimeout(room.noteLongWait, LONELY_MS)
    return () => clearTimeout(timer)
  }, [room])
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

/** The way to company, for someone who is alone. */
export function Company(props: RoomProps) {
  if (!isAlone(props.snapshot)) return null
  return props.snapshot.room!.isQuick ? <BotOffer online={props.online} /> : <Invitation {...props} />
}
