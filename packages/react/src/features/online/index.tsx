import { addressOf } from '../../base/http'
import { readLink } from '../../base/link'
import { listen } from '../../base/listen'
import { together, type Stop } from '../../base/signal'
import { createOwnedStore, whileTrue } from '../../base/store'
import { createWords, type OwnLabels } from '../../base/words'
import type { MatchCallbacks } from '../../match/host'
import type { MatchTable } from '../../match/table'
import { ICONS, Tool } from '../../parts/icon'
import type { Feature } from '../../runtime/feature'
import { usualInvitation } from './address'
import type { Online, OnlinePlugin } from './card'
import { OnlineScreens } from './cards'
import type { Pocket } from './identity'
import { ExitsTool } from './in-round'
import { organiseRoom } from './organiser'
import type { RoomProps } from './props'
import { allOnlineWords, useOnlineWords } from './words'

/** What a match gives to online play. */
interface OnlineTerms extends Omit<RoomProps, 'room'>, Pick<MatchCallbacks, 'onMatchOver'> {
  readonly server: string
  /** The room that the host has named. */
  readonly fixedRoom: string | undefined
  readonly labels: OwnLabels | undefined
  table(): MatchTable
  onPlayBot(): void
}

function openOnline(terms: () => OnlineTerms): OnlinePlugin {
  const visit = createOwnedStore<{ online: Online | null }>({ online: null })
  const pocket: Pocket = new Map()

  function arrive(): Stop {
    const { table, server, fixedRoom } = terms()
    const room = organiseRoom(table(), addressOf(server), pocket, {
      words: () => createWords(terms().labels, allOnlineWords),
      onRoundOver: (result) => terms().onMatchOver?.(result),
      onRoom: (name) => terms().onRoom?.(name),
    })
    const linkToRoom = (name: string) => terms().linkToRoom?.(name) ?? usualInvitation(name, !!terms().fixedRoom)
    function playBot() {
      room.leave()
      terms().onPlayBot()
    }
    visit.set({ online: { room, fixedRoom, linkToRoom, playBot } })
    room.enter(fixedRoom)
    return together(
      listen(window, { hashchange: () => !terms().fixedRoom && readLink('room') && room.enter(undefined) }),
      room.stop,
      () => visit.set({ online: null }),
    )
  }

  return {
    visit: visit.store,
    slots: { cards: OnlineScreens },
    tools: { exits: ExitsTool },
    start: () => whileTrue(terms().table().session.store, ({ live }) => live, arrive),
    followProps() {
      const { online } = visit.get()
      const { fixedRoom } = terms()
      online?.room.announce()
      if (!online || online.fixedRoom === fixedRoom) return
      visit.set({ online: { ...online, fixedRoom } })
      online.room.enter(fixedRoom)
    },
  }
}

/** Has a server's room organise the match, while that is in the page. */
export const online = (terms: OnlineTerms): Feature & { terms: OnlineTerms } => ({
  name: 'online',
  identity: terms.server,
  terms,
  open: ({ latest }) => openOnline(() => (latest() as ReturnType<typeof online>).terms),
})

/** Leads from the match against the bot, which is offered while nobody comes, back to online play. */
export function BackTool({ onClick }: { onClick(): void }) {
  return <Tool name="online" label={useOnlineWords()('backOnline')} path={ICONS.close} onClick={onClick} />
}
