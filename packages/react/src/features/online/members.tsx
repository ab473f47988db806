import type { MemberView, RoomSnapshot } from '@blocks/core/online'
import { useRef } from 'react'
import { useStore, usePageEffect } from '../../hooks'
import { listen } from '../../base/listen'
import { isComposing, keepInside } from '../../screens/dialog'
import type { Room } from './organiser'
import { useOnlineWords } from './words'

/** Who is in the room, and how each stands. */
export function Members({
  snapshot,
  only = snapshot.room!.members,
}: {
  snapshot: RoomSnapshot
  only?: readonly MemberView[]
}) {
  const words = useOnlineWords()
  const stateOf = ({ isAway, isPlayer, isReady }: MemberView) => {
    if (isAway) return words('isAway')
    if (!isPlayer) return words('isWatching')
    return isReady ? `✓ ${words('isReady')}` : '…'
  }
  return (
    <ul className="blocks-members">
      {only.map((member) => (
        <li key={member.id} data-own={member.id === snapshot.you ? '' : undefined}>
          <bdi>{member.name}</bdi>
          <small>{stateOf(member)}</small>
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
