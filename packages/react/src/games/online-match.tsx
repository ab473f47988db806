import { forwardRef, useMemo, useState, type ForwardedRef } from 'react'
import { refuseOption } from '../base/check'
import { addressOf } from '../base/http'
import { checkServer } from '../config/server'
import { useLatest, usePageEffect, useSteady } from '../hooks'
import { listen } from '../base/listen'
import { MatchLayout, type MatchLayoutProps } from '../match/layout'
import { LocalMatch } from './local-match'
import { useMatchSetup, type MatchProviderProps } from './match-provider'
import { MatchStage } from '../match/stage'
import { createTable } from '../match/table'
import { ICONS, Tool } from '../parts/icon'
import { createWords } from '../base/words'
import { OnlineContext, OnlineScreens, type OnlineRuntime } from '../features/online/cards'
import { organiseRoom, type Room } from '../features/online/organiser'
import { standingOf } from '../features/online/standing'
import { allOnlineWords } from '../features/online/words'

/** What says where a match online is played. */
export interface RoomProps {
  /** The room to join, which the first to come makes. Without one, the player chooses a quick match or a new room. */
  room?: string | null
  /** Called with the room's name when the player joins one, and with null when they leave. */
  onRoom?: (room: string | null) => void
  /** Makes the link that invites others. Default the page's own address, with `#room=` and the name unless `room` gives it. */
  linkToRoom?: (room: string) => string
}

/** The props of `OnlineMatch`. `firstTo` and `options` count for whoever makes the room, and `names[0]` is this player's. */
export interface OnlineMatchProps extends Omit<MatchProviderProps, 'opponent'>, MatchLayoutProps, RoomProps {
  /** The address of a Blocks server. */
  server: string
}

const roomInAddress = () => new URLSearchParams(location.hash.slice(1)).get('room') || undefined

/** The room to join unasked, if there is one. */
function roomToEnter(room: Room, fixedRoom: string | undefined) {
  // A link that the player has gone on from must not take them out of their room at a reload.
  const sinceLink = room.joinedAtHash() === location.hash ? room.lastRoom() : null
  if (sinceLink) return fixedRoom ?? sinceLink
  // Someone who came to watch a round has not asked to join anything.
  return location.hash.startsWith('#match=') ? null : (fixedRoom ?? roomInAddress() ?? room.lastRoom())
}

type Props = OnlineMatchProps & { rootRef: ForwardedRef<HTMLDivElement>; onPlayBot(): void }

function InRoom({ server, room: givenRoom, onRoom, linkToRoom, onPlayBot, hideSettings, tools, ...props }: Props) {
  const [setup, { onMatchOver, className = '', children, ...stage }] = useMatchSetup(props)
  const { suspended } = stage
  const fixedRoom = givenRoom?.trim() || undefined
  const labels = useSteady(stage.labels)
  const words = useMemo(() => createWords(labels, allOnlineWords), [labels])
  const latest = useLatest({ setup, words, onMatchOver, onRoom, linkToRoom, onPlayBot })
  const [table] = useState(() =>
    createTable(setup, standingOf({ phase: 'idle', snapshot: null }, setup.firstTo, words)),
  )
  const [room, setRoom] = useState<Room>()

  usePageEffect(() => {
    if (!suspended) table.configure(setup)
  }, [table, setup, suspended])

  usePageEffect(() => {
    if (suspended) return
    table.configure(latest.current.setup)
    const opened = organiseRoom(table, addressOf(server), {
      words: () => latest.current.words,
      onRoundOver: (result) => latest.current.onMatchOver?.(result),
      onRoom: (name) => latest.current.onRoom?.(name),
    })
    setRoom(opened)
    return () => {
      opened.stop()
      table.session.setLive(false)
    }
  }, [table, server, latest, suspended])

  usePageEffect(() => room?.announce(), [room, words])

  usePageEffect(() => {
    if (!room || suspended) return
    function enter(name: string | null | undefined) {
      const isThere = room!.store.getState().snapshot?.room?.name === name
      if (name && !isThere) room!.join(name)
    }
    enter(roomToEnter(room, fixedRoom))
    if (!fixedRoom) return listen(window, { hashchange: () => enter(roomInAddress()) })
  }, [room, fixedRoom, suspended])

  const online = useMemo((): OnlineRuntime | null => {
    const page = () => location.href.replace(/#.*/, '')
    const usualLink = (name: string) => (fixedRoom ? location.href : `${page()}#room=${encodeURIComponent(name)}`)
    const link = (name: string) => (latest.current.linkToRoom ?? usualLink)(name)
    function playBot() {
      room!.leave()
      latest.current.onPlayBot()
    }
    return room ? { room, fixedRoom, linkToRoom: link, playBot } : null
  }, [room, fixedRoom, latest])

  return (
    <OnlineContext.Provider value={online}>
      <MatchStage {...stage} className={`blocks-fitted ${className}`} table={table} screens={OnlineScreens}>
        <MatchLayout hideSettings={hideSettings} tools={tools}>
          {null}
        </MatchLayout>
        {children}
      </MatchStage>
    </OnlineContext.Provider>
  )
}

/** A whole match with people elsewhere, through a Blocks server. While nobody comes, it offers the bot. */
export const OnlineMatch = /* @__PURE__ */ forwardRef<HTMLDivElement, OnlineMatchProps>(
  function OnlineMatch(props, ref) {
    const { server, room, onRoom, linkToRoom, tools, ...others } = props
    const [visit, setVisit] = useState<'first' | 'bot' | 'back'>('first')
    checkServer(server)
    if (typeof (room ?? '') !== 'string') refuseOption('room', 'a name', room)

    if (visit !== 'bot') {
      return (
        <InRoom
          {...props}
          autoFocus={props.autoFocus || visit === 'back'}
          rootRef={ref}
          onPlayBot={() => setVisit('bot')}
        />
      )
    }
    const label = createWords(props.labels, allOnlineWords)('backOnline')
    const back = <Tool name="online" label={label} path={ICONS.close} onClick={() => setVisit('back')} />
    return (
      <LocalMatch
        {...others}
        ref={ref}
        opponent="bot"
        autoFocus
        tools={
          <>
            {tools}
            {back}
          </>
        }
      />
    )
  },
)
