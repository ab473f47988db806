import { createGame, presets, type Game, type GameEvent, type Snapshot } from '@blocks/core'
import type { ModeOptions } from '../config/modes'
import { createClock } from './clock'
import { checkSettings, mergeSettings, type Settings } from '../config/settings'
import type { Setup } from '../config/setup'
import type { openRecords } from '../storage/records'
import { openSave, replayOf } from '../storage/saves'
import { openSlot, type Trouble } from '../storage/slot'
import { createGameStore, keepsRecords, type GameState } from './store'

/** How the host hears of the game. */
export interface Callbacks {
  /** Called for each event of the game, with the game as it then stands. */
  onEvent?: (event: GameEvent, snapshot: Snapshot) => void
  /** Called once for each game. `replay` is null for a game of yours that does not record, or past the limits. */
  onGameOver?: (snapshot: Snapshot, details: { replay: string | null }) => void
}

export type Director = ReturnType<typeof createDirector>

/** Decides which game is in the store: it opens, saves, restarts and scores them. */
export function createDirector(first: Setup, ownsClock: boolean, callbacks: { current: Callbacks }) {
  const { rules, seed = '', board, queue } = first
  const store = createGameStore(first, first.game ?? createGame({ rules, seed, board, queue }), ownsClock)
  const { getState: get, setState: set } = store
  const clock = createClock(store)
  const listeners = new Set<(event: GameEvent) => void>()
  let storageKey: string | null | undefined
  let chosenSlot = openSlot(null, checkSettings, report)
  let save: ReturnType<typeof openSave> | undefined
  let records: ReturnType<typeof openRecords> | undefined
  let recordsOpener: typeof openRecords | undefined
  let opened = false
  let stopFollowing: (() => void)[] = []

  const keyFor = (name: string) => (storageKey == null ? null : `${storageKey}:${name}`)

  function report(trouble: Trouble) {
    set({ trouble })
  }

  function showStanding() {
    records ??= recordsOpener?.(keyFor('records'), report)
    set({ standing: (keepsRecords(get()) && records?.standing(get().game.rules)) || {} })
  }

  function keep() {
    const { game, choices } = get()
    const { status } = game.snapshot()
    if (status === 'playing' || status === 'paused') save?.write(game, choices)
  }

  function hear(event: GameEvent) {
    const { game, setup, autoplaying } = get()
    if (autoplaying) return
    const { onEvent, onGameOver } = callbacks.current
    const ending = event.type === 'gameOver' && game.snapshot()
    const replay = ending ? replayOf(game) : null
    if (ending) {
      save?.clear()
      const standing = (keepsRecords(get()) && records?.add(game.rules, ending, setup.profile.comparesRuns)) || {}
      set({ snapshot: ending, standing, replay })
    }
    for (const listener of listeners) listener(event)
    try {
      onEvent?.(event, game.snapshot())
    } finally {
      if (ending) onGameOver?.(ending, { replay })
    }
  }

  function reflect() {
    if (clock.isQuiet) return
    const { game, snapshot: before, autoplaying } = get()
    const snapshot = game.snapshot()
    const changed = snapshot.status !== before.status
    const locked = snapshot.pieces !== before.pieces
    set({
      snapshot,
      ...(changed && snapshot.status === 'playing' && { dialog: null, restored: false }),
      ...(locked && !autoplaying && { trouble: null }),
    })
    clock.schedule()
    if (changed || locked) keep()
  }

  /** Puts a game in the store, in place of the one before. */
  function show(game: Game, state?: Partial<GameState>) {
    for (const stop of stopFollowing) stop()
    stopFollowing = get().live ? [game.on(hear), game.subscribe(reflect)] : []
    set({ game, snapshot: game.snapshot(), ...state })
    clock.reset()
  }

  function begin(game: Game, state?: Partial<GameState>) {
    show(game, { dialog: null, restored: false, replay: null, ...state })
    showStanding()
  }

  function deal(seed?: string | number, choices?: ModeOptions): Game {
    const { setup, settings } = get()
    const { dasMs, arrMs, softDropMs, slamMs } = settings
    return createGame({
      rules:
        choices && setup.profile.comparesRuns ? presets[setup.mode!]({ ...setup.options, ...choices }) : setup.rules,
      seed: seed ?? setup.seed,
      board: setup.board,
      queue: setup.queue,
      handling: { dasMs, arrMs, softDropMs, slamMs },
      record: true,
    })
  }

  function claimSave() {
    save?.close()
    const { setup, autoplaying } = get()
    save = openSave(setup.game || autoplaying ? null : keyFor('game:'), setup, report)
  }

  /** Opens the game that the props ask for: the host's, the saved one or a new one. */
  function open() {
    const { setup, hasScreens, autoplaying } = get()
    claimSave()
    const saved = save!.read()
    saved?.game.pause()
    const dialog = setup.profile.comparesRuns && hasScreens && !saved && !autoplaying ? 'setup' : null
    begin(setup.game ?? saved?.game ?? deal(), { choices: saved?.choices, restored: !!saved, dialog })
    opened = true
  }

  /** Returns whether the handling changed. */
  function applySettings(setup: Setup) {
    const chosen = chosenSlot.read() ?? {}
    const before = get().settings
    const settings = mergeSettings(setup.settings, chosen)
    set({ setup, chosen, settings })
    return (['dasMs', 'arrMs', 'softDropMs', 'slamMs'] as const).some((name) => settings[name] !== before[name])
  }

  /** A game that has not begun is still the next one, so it takes new handling. */
  function redeal() {
    const { setup, snapshot, choices } = get()
    if (snapshot.status === 'ready' && !setup.game) show(deal(snapshot.seed, choices))
  }

  /** A listener of the last lock may swap the game before its ending has been heard. */
  function settle() {
    const { game, snapshot: shown } = get()
    const { over, timeMs } = game.snapshot()
    if (over && !shown.over) hear({ type: 'gameOver', timeMs, reason: over.reason })
  }

  /** Stops the game where it stands, and saves it. A game of the host's is the host's to pause. */
  function putAway() {
    clock.catchUp()
    settle()
    const { game, setup } = get()
    if (setup.game || game.snapshot().status !== 'playing') return
    game.pause()
    // Inside a listener, the game tells of the pause only afterwards.
    keep()
  }

  return {
    store,
    catchUp: clock.catchUp,
    schedule: clock.schedule,

    /** Parts that show records bring the code for them, so that a page without those parts goes without. */
    keepRecords(opener: typeof openRecords) {
      if (recordsOpener) return
      recordsOpener = opener
      if (get().live) showStanding()
    },

    /** Listens to whichever game is in the store. */
    on(listener: (event: GameEvent) => void) {
      listeners.add(listener)
      return () => void listeners.delete(listener)
    },

    /** Takes the props, in a page. It starts another game only if they mean another. */
    configure(setup: Setup, key: string | null, ownsClock: boolean) {
      const before = get()
      const moved = key !== storageKey
      const isOther = !opened || moved || setup.game !== before.setup.game || setup.identity !== before.setup.identity
      if (isOther) putAway()
      if (moved) {
        storageKey = key
        chosenSlot = openSlot(keyFor('settings'), checkSettings, report)
        records = undefined
      }
      set({ live: true, ownsClock })
      const handlingChanged = applySettings(setup)
      if (isOther) return open()
      if (!before.live) {
        claimSave()
        show(before.game)
      }
      clock.schedule()
      if (handlingChanged) redeal()
    },

    /** Leaves the page. `configure` brings the same game back. */
    suspend() {
      putAway()
      save?.close()
      set({ live: false })
      show(get().game)
    },

    restart(seed?: string | number, choices = get().choices) {
      // Nothing would advance a game of ours.
      if (!get().ownsClock) return
      const game = deal(seed, choices)
      settle()
      save?.clear()
      begin(game, { choices })
    },

    /** Goes back to an earlier copy of the game. */
    rewind(game: Game) {
      begin(game)
      keep()
    },

    setAutoplaying(autoplaying: boolean) {
      if (autoplaying === get().autoplaying) return
      putAway()
      set({ autoplaying })
      if (get().live) open()
      else opened = false
    },

    /** Keeps the player's choices. One that is undefined goes back to its default. */
    changeSettings(changes: Settings) {
      chosenSlot.write(checkSettings({ ...chosenSlot.read(), ...changes }))
      if (applySettings(get().setup)) redeal()
    },
  }
}
