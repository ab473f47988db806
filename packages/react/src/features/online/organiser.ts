import { createGame, type Game, type Snapshot } from '@blocks/core'
import type { RoomSnapshot } from '@blocks/core/online'
import type { MatchEvent } from '@blocks/core/match'
import { forgetLink } from '../../base/link'
import { handlingOf } from '../../config/settings'
import type { MatchCallbacks } from '../../match/host'
import type { MatchTable } from '../../match/table'
import type { Playable, Policy } from '../../runtime/session'
import { createSignal, together } from '../../base/signal'
import { createOwnedStore, whileTrue } from '../../base/store'
import { carriedByAddress, roomToEnter } from './address'
import { openIdentity, type Pocket } from './identity'
import { createLine, type LineState } from './line'
import { isInRound, resultOf, standingOf } from './roster'
import type { OnlineWords } from './words'
import { offerSteps } from '../../runtime/steps'

/** Nothing pauses online: inattention only lets go of the keys. */
const POLICY: Policy = { keepsTime: true, countsIn: true, sharesCount: true }

/** What a room needs of its component. They are read when used, so they follow the props. */
export interface RoomHost {
  words(): OnlineWords
  onRoundOver: NonNullable<MatchCallbacks['onMatchOver']>
  onRoom(room: string | null): void
}

/** To the session a broken line is a pause, in which no key acts. */
function statusOf({ phase, snapshot }: LineState): Snapshot['status'] {
  if (!snapshot?.round) return 'ready'
  if (phase !== 'joined') return 'paused'
  return snapshot.status === 'playing' || snapshot.status === 'over' ? snapshot.status : 'ready'
}

export type Room = ReturnType<typeof organiseRoom>

/** Organises a match by a server's word: it shows the room's players and rounds at the table. */
export function organiseRoom(table: MatchTable, server: string, pocket: Pocket, host: RoomHost) {
  const { session, router } = table
  const identity = openIdentity(table.shelf(), pocket, server)
  const notes = createOwnedStore({ isNameRefused: false, wasRoundLost: false, hasWaitedLong: false, showsExits: false })
  const events = createSignal<MatchEvent>()
  const handling = () => handlingOf(table.store.getState().seats[0]!.store.getState().settings)
  const line = createLine({
    server,
    handling,
    during: session.timed,
    application() {
      const { firstTo, options, names } = table.setup()
      return { key: identity.key, name: identity.name() || names[0], firstTo, options }
    },
  })
  let shownGames: readonly Game[] | undefined
  let shownLobby = ''
  let announced = ''
  let toldRound = identity.toldRound.read()
  let chosenName: string | undefined

  // The client reads the clock itself, so a stall is made up in full.
  const playable: Playable = {
    advance: () => line.client()?.tick(),
    dueIn: () => null,
    start() {},
    pause() {},
    resume() {},
    snapshot: () => ({ status: statusOf(line.store.getState()) }),
    subscribe: (listener) => line.store.subscribe(listener),
  }

  const play = (games: readonly Game[]) => table.play({ playable, games, policy: POLICY, on: events.on })

  function show() {
    const state = line.store.getState()
    const standing = standingOf(state, table.setup().firstTo, host.words())
    // Each ping is news to the client, but not to the table.
    const text = JSON.stringify({ ...standing, result: standing.result?.places })
    if (text !== announced) table.announce(standing)
    announced = text

    const { round, room } = state.snapshot ?? {}
    const rules = room?.rules ?? table.setup().rules
    const lobby = round ? '' : JSON.stringify([rules, standing.players.length])
    if (round && round.games !== shownGames) {
      const own = router.players()[0]
      const wasInPlay = own?.store.getState().snapshot.status === 'playing'
      if (!round.result) session.closeDialog()
      play(round.games)
      // The server has ended this player's game, so no event of its own does.
      if (wasInPlay) own?.tellEnding()
    } else if (!round && lobby !== shownLobby) play(standing.players.map(() => createGame({ rules, seed: '' })))
    shownGames = round?.games
    shownLobby = lobby
  }

  function follow(state: LineState, before: LineState) {
    show()
    const { snapshot, phase } = state
    const wasCounting = before.snapshot?.status === 'countdown'
    if (snapshot?.status === 'playing' && wasCounting) session.skipCount()
    else session.showCount(phase === 'joined' ? snapshot!.countdown : 0)

    const wasInRound = !!before.snapshot?.round && !before.snapshot.round.result
    if (snapshot?.round || !snapshot) notes.set({ wasRoundLost: false })
    else if (wasInRound) notes.set({ wasRoundLost: true })

    if (!isInRound(state)) notes.set({ showsExits: false })
    if (phase === 'idle' || (snapshot?.room?.members.length ?? 0) > 1) notes.set({ hasWaitedLong: false })
    if (state.failure === 'idle' && phase === 'failed') forgetRoom()
    if (snapshot?.room) remember(snapshot, before.snapshot)
  }

  function remember({ room, memory, ownName }: RoomSnapshot, before: RoomSnapshot | null) {
    // Only a name that the server has taken is kept, or the next visit would be refused for it.
    if (chosenName && ownName !== before?.ownName) identity.setName(ownName)
    if (memory === before?.memory) return
    const isNew = room!.name !== before?.room?.name
    const address = isNew ? carriedByAddress() : (identity.stay()?.address ?? '')
    identity.setStay({ room: room!.name, address, memory: memory ?? undefined })
    if (isNew) host.onRoom(room!.name)
  }

  function forgetRoom() {
    identity.setStay(undefined)
    forgetLink('room')
    host.onRoom(null)
  }

  /** With no name, a quick match. */
  function join(room: string | undefined) {
    const stay = identity.stay()
    const isReturn = !!stay && stay.room === room?.trim().toLowerCase()
    notes.set({ hasWaitedLong: isReturn })
    line.join({ room, memory: isReturn ? stay.memory : undefined })
  }

  const toggleExits = () => notes.set({ showsExits: !notes.get().showsExits })

  function giveUp() {
    const round = line.client()?.snapshot().round
    if (round && round.seat !== null) session.timed(round.games[round.seat]!.end)
    notes.set({ showsExits: false })
  }

  const setReady = (isReady: boolean) => line.client()?.setReady(isReady)

  function getReady() {
    const { status } = line.store.getState().snapshot ?? {}
    if (status === 'waiting' || status === 'over') setReady(true)
  }

  const stop = together(
    line.store.subscribe(follow),
    line.on((event) => {
      if (event.type === 'nameRefused') return notes.set({ isNameRefused: true })
      events.emit(event)
      if (event.type !== 'matchOver') return
      const result = line.client()!.snapshot().round!.result!
      if (result.id === toldRound) return
      toldRound = result.id
      identity.toldRound.write(result.id)
      host.onRoundOver({ ...resultOf(result), champion: result.champion })
    }),
    router.onPress(() => queueMicrotask(line.wake)),
    table.onSettings(() => line.client()?.setHandling(handling())),
    offerSteps(table, { begin: getReady, goOn: getReady }),
    whileTrue(
      notes.store,
      ({ showsExits }) => showsExits,
      () => session.offer('confirm', toggleExits),
    ),
    identity.close,
    line.close,
  )
  show()

  return {
    store: line.store,
    notes: notes.store,
    stop,
    /** Says the names again, in the component's new words. */
    announce: show,
    setReady,
    setWatching: (isWatching: boolean) => line.client()?.setWatching(isWatching),
    join,
    joinAgain: line.joinAgain,
    /** Joins the room that the host names, the page's address carries, or this tab was in. */
    enter(fixedRoom: string | undefined) {
      const name = roomToEnter(fixedRoom, identity.stay())
      if (name && name !== line.store.getState().snapshot?.room?.name) join(name)
    },
    toggleExits,
    giveUp,
    noteLongWait: () => notes.set({ hasWaitedLong: true }),
    hasChosenName: () => !!(identity.name() || table.setup().names[0]),

    setName(name: string) {
      chosenName = name
      notes.set({ isNameRefused: false })
      line.client()?.setName(name)
    },

    leave() {
      line.leave()
      forgetRoom()
    },
  }
}
