import { useEffect, type ReactNode } from 'react'
import type { Readable } from '../../base/store'
import { useRuntime, useStore } from '../../hooks'
import { usePlugin } from '../../parts/slots'
import { CardButton } from '../../parts/status'
import type { Plugin } from '../../runtime/feature'
import type { Room } from './organiser'
import { useOnlineWords } from './words'

/** What the cards of a match online are given. */
export interface Online {
  readonly room: Room
  /** The room that the host has named. With one, there is no choice of room. */
  readonly fixedRoom: string | undefined
  linkToRoom(room: string): string
  playBot(): void
}

export interface OnlinePlugin extends Plugin {
  /** It is null while the match is out of the page. */
  readonly visit: Readable<{ readonly online: Online | null }>
  /** Call when the host names another room, or gives other words. */
  followProps(): void
}

export const useOnline = () => useStore(usePlugin<OnlinePlugin>('online')!.visit, ({ online }) => online)

/** Cards replace each other under the pointer, so a double click must not press the button that comes next. */
export function Button(props: { onClick(): void; isMain?: boolean; command?: string; children: string }) {
  return <CardButton runtime={useRuntime('OnlineMatch')} ignoresDoubleClick {...props} />
}

export function LeaveButton({ room }: { room: Room }) {
  const words = useOnlineWords()
  return (
    <Button command="leave" onClick={room.leave}>
      {words('leaveRoom')}
    </Button>
  )
}

/** Says a text to screen readers whenever it changes. */
export function useSaid(text: string | undefined) {
  const { session, router } = useRuntime('OnlineMatch')
  useEffect(() => {
    if (text && router.isUsed()) session.say(text)
  }, [session, router, text])
}

export function Card({ name, title, children }: { name: string; title: string; children: ReactNode }) {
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
