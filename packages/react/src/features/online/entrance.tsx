import { Button, Card, LeaveButton, type Online } from './card'
import { freshRoomName } from './identity'
import type { Failure, LineState } from './line'
import { useOnlineWords } from './words'

const FAILURES = {
  gone: 'serverGone',
  busy: 'roomsBusy',
  blocked: 'blockedByPolicy',
  version: 'otherVersion',
  refused: 'joinRefused',
  full: 'roomFull',
  replaced: 'seatReplaced',
  idle: 'leftBehind',
  'bad-message': 'lineClosed',
} as const satisfies Record<Failure, string>

const WAYS_ON: Partial<Record<Failure, 'playHere' | 'quickMatch'>> = { replaced: 'playHere', idle: 'quickMatch' }

/** The cards of someone who is in no room: before they choose one, on their way, and when that has failed. */
export function Entrance({ online, state: { phase, failure, message } }: { online: Online; state: LineState }) {
  const { room, fixedRoom, playBot } = online
  const words = useOnlineWords()
  const bot = (
    <Button command="bot" onClick={playBot}>
      {words('playBot')}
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
        <LeaveButton room={room} />
      </Card>
    )
  }
  return (
    <Card name="failed" title={words(FAILURES[failure!])}>
      {message && <span lang="en">{message}</span>}
      <Button command="join" isMain onClick={room.joinAgain}>
        {words(WAYS_ON[failure!] ?? 'connectAgain')}
      </Button>
      <div className="blocks-actions">
        {bot}
        <LeaveButton room={room} />
      </div>
    </Card>
  )
}
