import { createGame, type Game, type GameEvent, type Snapshot } from '@blocks/core'
import type { ModeOptions } from '../config/modes'
import { mergeSettings, type Settings } from '../config/settings'
import type { Setup } from '../config/setup'
import type { Standing } from '../storage/records'
import { causeOf, type Arrival, type Change } from './changes'
import { createSignal, together, type Stop } from '../base/signal'
import { createOwnedStore } from '../base/store'
import type { GameState } from './store'
import { withoutDeal, withoutPosition, withoutStack } from './veil'
import type { SeatDriver } from './driver'

/** How a game comes to a seat. */
export interface Placing {
  /** Default `'new'`. */
  readonly cause?: Arrival
  readonly choices?: ModeOptions
  /** The player gave up the game before it. */
  readonly abandons?: boolean
  /** Its pieces stay hidden until it starts. */
  readonly hidesDeal?: boolean
}

export type Seat = ReturnType<typeof createSeat>

/** One game and its store. `onChange` asks the session to publish, which it does once for each input or tick. */
export function createSeat(setup: Setup, driver: SeatDriver, onChange: () => void) {
  const { rules, seed = '', board, queue } = setup
  const first = setup.game ?? setup.opening?.() ?? createGame({ rules, seed, board, queue })
  // A fresh seed is drawn only in the page, so that the server and the first render agree.
  let hidesDeal = !setup.game && setup.seed === undefined
  let noted = first.snapshot()
  let isEndingTold = !!noted.over
  let isTelling = false
  let stopListening: Stop | undefined
  const untold: Change[] = []
  const events = createSignal<GameEvent>()
  const changes = createSignal<Change>()
  const lastEvents = createSignal<GameEvent>()
  const { store, get, set } = createOwnedStore<GameState>({
    setup,
    game: first,
    snapshot: veiled(noted, first, setup),
    driver,
    settings: mergeSettings(setup.settings),
    chosen: {},
    live: false,
    restored: false,
    isHosts: !!setup.game,
    standing: {},
  })

  function veiled(snapshot: Snapshot, { rules }: Game, { coverPause }: Setup) {
    // Garbage that a game starts with comes from the seed too.
    const unseen = rules.garbageRows || rules.digRows ? withoutPosition : withoutDeal
    if (snapshot.status === 'ready' && hidesDeal) return unseen(snapshot)
    if (snapshot.status === 'paused' && coverPause) return withoutPosition(snapshot)
    const isUnderWay = snapshot.status === 'playing' || snapshot.status === 'paused'
    return rules.hiddenStack && isUnderWay ? withoutStack(snapshot) : snapshot
  }

  /** Brings the store up to date, and notes the change for the subscribers. */
  function note(skipsClocks = false) {
    const before = noted
    const snapshot = get().game.snapshot()
    if (snapshot === before) return
    const cause = causeOf(before, snapshot)
    if (!cause && skipsClocks) return
    noted = snapshot
    if (cause) untold.push({ cause, snapshot, hasLocked: snapshot.pieces !== before.pieces })
    set({
      snapshot: veiled(snapshot, get().game, get().setup),
      restored: get().restored && snapshot.status === 'paused',
    })
  }

  function hear(event: GameEvent) {
    if (event.type === 'gameOver') {
      if (isEndingTold) return
      isEndingTold = true
      note()
    }
    events.emit(event)
    lastEvents.emit(event)
  }

  /** Tells of an ending that no event has: the game began over, or a listener of its last lock is replacing it. */
  function tellEnding() {
    const { over, timeMs } = get().game.snapshot()
    if (over) hear({ type: 'gameOver', timeMs, reason: over.reason })
  }

  function listen() {
    const { game, live } = get()
    stopListening?.()
    stopListening = live ? together(game.on(hear), game.subscribe(onChange)) : undefined
  }

  return {
    store,
    /** Listens to the events of whichever game is in the seat. */
    on: events.on,
    /** The same, after all of those. It is for a listener that may put another game in the seat. */
    onLast: lastEvents.on,
    /** Hears each change, in order, once the store has it. */
    follow: changes.on,
    tellEnding,

    publish(skipsClocks = false) {
      note(skipsClocks)
      // What a subscriber's own calls cause waits its turn.
      if (isTelling) return
      isTelling = true
      try {
        while (untold.length) changes.emit(untold.shift()!)
      } finally {
        isTelling = false
      }
    },

    /** Puts a game in the seat. The session must then be told to play it. */
    place(game: Game, { cause = 'new', choices, abandons, hidesDeal: hides = false }: Placing = {}) {
      note()
      const { game: before, setup } = get()
      const isHosts = game === setup.game
      hidesDeal = hides
      noted = game.snapshot()
      isEndingTold = !!noted.over && (isHosts || cause !== 'new')
      untold.push({ cause, snapshot: noted, abandoned: abandons ? before : undefined })
      set({
        game,
        snapshot: veiled(noted, game, setup),
        choices,
        isHosts,
        restored: cause === 'restored',
        splitsToBeat: undefined,
      })
      listen()
    },

    /** Takes the host's props and the player's choices. */
    configure(setup: Setup, chosen: Settings) {
      const settings = mergeSettings(setup.settings, chosen, setup.lock)
      const isVeilOther = setup.coverPause !== get().setup.coverPause
      set({ setup, chosen, settings, ...(isVeilOther && { snapshot: veiled(noted, get().game, setup) }) })
    },

    setLive(live: boolean) {
      set({ live })
      listen()
    },

    setDriver: (driver: SeatDriver) => set({ driver }),
    setSplitsToBeat: (splitsToBeat: readonly number[]) => set({ splitsToBeat }),
    setStanding: (standing: Standing) => set({ standing }),
  }
}
