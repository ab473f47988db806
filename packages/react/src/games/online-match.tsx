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
import { createMatchTable } from '../match/table'
import { useComplaint } from '../parts/complaint'
import { ICONS, Tool } from '../parts/icon'
import { createWords } from '../base/words'
import { readLink } from '../base/link'
import { usualInvitation } from '../features/online/address'
import { OnlineContext, type Online } from '../features/online/card'
import { OnlineScreens } from '../features/online/cards'
import type { Pocket } from '../features/online/identity'
import { ExitsTool } from '../features/online/in-round'
import { organiseRoom, type Room } from '../features/online/organiser'
import { standingOf } from '../features/online/standing'
import { allOnlineWords } from '../features/online/words'
import { championOf } from '../match/series'
import type { Feature } from '../runtime/feature'
import { useMatchFeatures } from './in-play'

/** What says where a match online is played. */
export interface RoomProps {
  /** The room to join, which the first to come makes. Without one, the player chooses a quick match or a new room. */
  room?: string | null
  /** Called with the room's name when the player joins one, and with null when they leave. */
  onRoom?: (room: string | null) => void
  /** Makes the link that invites others. Default the page's own address, with the room's name added unless `room` gives it. */
  linkToRoom?: (room: string) => string
}

/** The props of `OnlineMatch`. `firstTo` and `options` count for whoever makes the room, and `names[0]` is this player's. */
export interface OnlineMatchProps extends Omit<MatchProviderProps, 'opponent'>, MatchLayoutProps, RoomProps {
  /** The address of a Blocks server. */
  server: string
}

type Props = OnlineMatchProps & { rootRef: ForwardedRef<HTMLDivElement>; onPlayBot(): void }

const ONLINE_SCREENS: Feature = { name: 'screens', slots: { cards: OnlineScreens } }

function InRoom({ server, room: givenRoom, onRoom, linkToRoom, onPlayBot, hideSettings, tools, ...props }: Props) {
  const [setup, { onMatchOver, className = '', children, ...stage }] = useMatchSetup(props, [
    ...useMatchFeatures(),
    ONLINE_SCREENS,
  ])
  const { suspended } = stage
  const fixedRoom = givenRoom?.trim() || undefined
  const labels = useSteady(stage.labels)
  const words = useMemo(() => createWords(labels, allOnlineWords), [labels])
  const latest = useLatest({ setup, words, onMatchOver, onRoom, linkToRoom, onPlayBot })
  const [table] = useState(() =>
    createMatchTable(setup, standingOf({ phase: 'idle', snapshot: null }, setup.firstTo, words)),
  )
  const [room, setRoom] = useState<Room>()
  const [pocket] = useState((): Pocket => new Map())

  usePageEffect(() => {
    if (!suspended) table.configure(setup)
  }, [table, setup, suspended])

  usePageEffect(() => {
    if (suspended) return
    table.configure(latest.current.setup)
    const opened = organiseRoom(table, addressOf(server), pocket, {
      words: () => latest.current.words,
      onRoundOver: (result) =>
        latest.current.onMatchOver?.({ ...result, champion: championOf(table.store.getState()) }),
      onRoom: (name) => latest.current.onRoom?.(name),
    })
    setRoom(opened)
    return () => {
      opened.stop()
      table.suspend()
    }
  }, [table, server, pocket, latest, suspended])

  usePageEffect(() => room?.announce(), [room, words])

  usePageEffect(() => {
    if (!room || suspended) return
    room.enter(fixedRoom)
    if (!fixedRoom) return listen(window, { hashchange: () => readLink('room') && room.enter(undefined) })
  }, [room, fixedRoom, suspended])

  const online = useMemo((): Online | null => {
    const link = (name: string) => latest.current.linkToRoom?.(name) ?? usualInvitation(name, !!fixedRoom)
    function playBot() {
      room!.leave()
      latest.current.onPlayBot()
    }
    return room ? { room, fixedRoom, linkToRoom: link, playBot } : null
  }, [room, fixedRoom, latest])

  return (
    <OnlineContext.Provider value={online}>
      <MatchStage {...stage} className={`blocks-fitted ${className}`} table={table}>
        <MatchLayout
          hideSettings={hideSettings}
          tools={
            <>
              <ExitsTool />
              {tools}
            </>
          }
        >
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
    useComplaint(
      props.seed !== undefined &&
        '"seed" was ignored: with opponent "online", the server draws the seed of each round.',
    )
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
