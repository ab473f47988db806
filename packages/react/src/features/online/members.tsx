import type { MemberView, RoomSnapshot } from '@blocks/core/online'
import { useRef } from 'react'
import { useStore, usePageEffect } from '../../hooks'
import { listen } from '../../base/listen'
import { isComposing, keepInside } from '../../screens/dialog'
import type { Room } from './organiser'
import { noteOn } from './roster'
import { useOnlineWords } from './words'

/** Who is in the room, and how each stands. */
export function Members({ snapshot, members }: { snapshot: RoomSnapshot; members: readonly MemberView[] }) {
  const words = useOnlineWords()
  const hasScore = snapshot.room!.nextRound > 1 && !snapshot.round
  return (
    <ul className="blocks-members">
      {members.map((member) => (
        <li key={member.id} data-own={member.id === snapshot.you ? '' : undefined}>
          <bdi>{member.name}</bdi>
          {member.id === snapshot.you && <mark className="blocks-you">{words('you')}</mark>}
          <small>{noteOn(member, words) ?? '…'}</small>
          {hasScore && (
            <b role="img" aria-label={words('roundsWon', { count: member.wins })}>
              {words.number(member.wins)}
            </b>
          )}
        </li>
      ))}
    </ul>
  )
}

/** The player's name. It is sent when the field is left, or on Enter. */
export function NameField({ room, name }: { room: Room; name: string }) {
  const words = useOnlineWords()
  const isRefused = useStore(room.notes, (notes) => notes.isNameRefused)
  const field = useRef<HTMLInputElement>(null)

  usePageEffect(() => {
    const input = field.current!
    input.value = name
    const send = () => input.value.trim() !== name && room.setName(input.value)
    return listen(input, {
      blur: send,
      input: keepInside,
      change: keepInside,
      keydown(event) {
        keepInside(event)
        if (event.key !== 'Enter' || isComposing(event)) return
        // Enter in a field would also submit a form around the game.
        event.preventDefault()
        send()
      },
    })
  }, [room, name])

  return (
    <>
      <label className="blocks-setting blocks-own-name">
        <span>{words('ownName')}</span>
        <input ref={field} type="text" autoComplete="nickname" aria-invalid={isRefused} />
      </label>
      {isRefused && <span role="alert">{words('nameRefused')}</span>}
    </>
  )
}
