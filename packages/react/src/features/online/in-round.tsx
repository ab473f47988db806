import { useRuntime, useStore } from '../../hooks'
import { Tool } from '../../parts/icon'
import { Button, Card, LeaveButton, useOnline, useSaid } from './card'
import { NameField } from './members'
import type { Room } from './organiser'
import { isInRound, ownMember } from './roster'
import { useDeadline, WatchButton, type RoomProps } from './waiting'
import { useOnlineWords } from './words'

const FLAG = 'M6 21V4M6 5h12l-3 4 3 4H6'

const WATCHING = { player: 'watchingRound', waiting: 'noSeat', watcher: 'youWatch' } as const

/** A line that lies over play, and covers nothing that matters. */
function Banner({ text }: { text: string | undefined }) {
  return text ? (
    <div className="blocks-part blocks-banner" part="overlay" data-overlay="banner">
      {text}
    </div>
  ) : null
}

/** Someone who watches the last round again must still learn that the next is about to go on without them. */
export const OverReplay = ({ snapshot }: RoomProps) => <Banner text={useDeadline(snapshot)} />

/** The ways out of a round, which goes on behind them. */
function Exits({ isAlive, ...props }: RoomProps & { isAlive: boolean }) {
  const { online, snapshot } = props
  const { room } = online
  const words = useOnlineWords()
  return (
    <Card name="exits" title={words('roundGoesOn')}>
      <Button command="stay" isMain onClick={room.toggleExits}>
        {words('backToMatch')}
      </Button>
      {isAlive ? (
        <Button command="giveUp" onClick={room.giveUp}>
          {words('giveUp')}
        </Button>
      ) : (
        <NameField room={room} name={snapshot.ownName} />
      )}
      <div className="blocks-actions">
        {!isAlive && <WatchButton {...props} />}
        <LeaveButton room={room} />
      </div>
    </Card>
  )
}

export function InRound(props: RoomProps) {
  const { online, snapshot } = props
  const words = useOnlineWords()
  const isOver = useStore(useRuntime('OnlineMatch').store, ({ snapshot: { over } }) => !!over)
  const showsExits = useStore(online.room.notes, (notes) => notes.showsExits)
  const { seat, seats } = snapshot.round!
  const text = [
    snapshot.isTakenOver && words('catchingUp'),
    snapshot.connection === 'slow' && words('slowConnection'),
    seat === null && words(WATCHING[ownMember(snapshot)?.role ?? 'watcher']),
    isOver && seats.length > 2 && words('youAreOut'),
  ].find((one) => one !== false)
  useSaid(text)
  return (
    <>
      <Banner text={text} />
      {showsExits && <Exits {...props} isAlive={seat !== null && !isOver} />}
    </>
  )
}

function RoomExitsTool({ room }: { room: Room }) {
  const words = useOnlineWords()
  const isShown = useStore(room.store, isInRound)
  const isOn = useStore(room.notes, (notes) => notes.showsExits)
  return (
    isShown && <Tool name="exits" label={words('giveUpOrLeave')} path={FLAG} isOn={isOn} onClick={room.toggleExits} />
  )
}

/** Stands where a match on one device has its pause. */
export function ExitsTool() {
  const online = useOnline()
  return online && <RoomExitsTool room={online.room} />
}
