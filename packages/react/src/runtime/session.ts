import type { Snapshot } from '@blocks/core'
import type { Lockable, Setup } from '../config/setup'
import type { Trouble } from '../storage/slot'
import { createClock, type Ticking } from './clock'
import { can, createOffers, type Offer } from './offers'
import { createSeat, type Seat } from './seat'
import { createSignal, type Stop } from '../base/signal'
import { createOwnedStore } from '../base/store'
import type { SeatDriver } from './driver'

/** What a session plays. A `Game` is one, and so is a `Match`. */
export interface Playable extends Ticking {
  start(): void
  pause(): void
  resume(): void
  snapshot(): Pick<Snapshot, 'status'>
  subscribe(listener: () => void): Stop
}

export interface Policy {
  /** False when someone else advances the game. */
  readonly keepsTime: boolean
  /** Play pauses in a hidden tab, out of view, and when the window or a gamepad is left. */
  readonly pausesUnseen?: boolean
  /** Play pauses when its keys go elsewhere in the page. */
  readonly pausesUnfocused?: boolean
  /** Play begins after 3-2-1, and not with the first move. */
  readonly countsIn?: boolean
  /** Several people wait on the count, so no key skips it. */
  readonly sharesCount?: boolean
}

/** What all the seats share. */
export interface SessionState {
  readonly status: Snapshot['status']
  readonly policy: Policy
  readonly live: boolean
  readonly inView: boolean
  /** 3, 2 or 1 on the way into play; otherwise 0. */
  readonly countdown: number
  /** The name of the screen that lies over the whole game. */
  readonly dialog: string | null
  readonly trouble: Trouble | null
  readonly offered: readonly Offer[]
  readonly lock: readonly Lockable[]
}

const RESUME_COUNT_MS = 400
const START_COUNT_MS = 700

export type Session = ReturnType<typeof createSession>

/** One clock, one countdown and one pause, for one seat or several. */
export function createSession(initial: Pick<SessionState, 'policy'> & Partial<SessionState>) {
  const { store, get, set } = createOwnedStore<SessionState>({
    status: 'ready',
    live: false,
    inView: true,
    countdown: 0,
    dialog: null,
    trouble: null,
    offered: [],
    lock: [],
    ...initial,
  })
  const seats: Seat[] = []
  const offers = createOffers((offered) => set({ offered }))
  const ticks = createSignal()
  const countEnds = createSignal()
  const asksToPlay = createSignal()
  const replacements = createSignal()
  const speech = createSignal<string>()
  const mentions = createSignal<string>()
  const clock = createClock(() => timed(ticks.emit))
  let playable: Playable | undefined
  let stopListening: Stop | undefined
  let countTimer: ReturnType<typeof setTimeout> | undefined
  let callsInProgress = 0
  let isPausedByFocus = false

  function publish(skipsClocks = false) {
    if (callsInProgress) return
    const { live, policy, status: before } = get()
    const status = playable?.snapshot().status ?? before
    if (status !== before) {
      clearTimeout(countTimer)
      if (status !== 'paused') isPausedByFocus = false
      set({ status, countdown: 0, ...(status === 'playing' && { dialog: null }) })
    }
    clock.schedule(live && policy.keepsTime && status === 'playing' ? playable! : null)
    for (const seat of [...seats]) seat.publish(skipsClocks)
  }

  /**
   * Makes a call land at the right moment, by catching the clock up first. All that it changes is published once. With
   * `skipsClocks` nothing is published if only time has passed, which spares every part a look at the store.
   */
  function timed<Result>(call: () => Result, { skipsClocks = false } = {}): Result {
    callsInProgress++
    try {
      if (playable && callsInProgress === 1) clock.catchUp(playable)
      return call()
    } finally {
      callsInProgress--
      publish(skipsClocks)
    }
  }

  function count(countdown: number) {
    clearTimeout(countTimer)
    set({ countdown })
    if (!countdown) return
    const stepMs = get().status === 'ready' ? START_COUNT_MS : RESUME_COUNT_MS
    countTimer = setTimeout(() => (countdown > 1 ? count(countdown - 1) : go()), stepMs)
  }

  /** Into play, from ready or from a pause. */
  function go() {
    timed(() => {
      playable?.start()
      playable?.resume()
      countEnds.emit()
    })
  }

  function pause() {
    isPausedByFocus = false
    count(0)
    timed(() => playable?.pause())
  }

  function listen() {
    stopListening?.()
    stopListening = get().live ? playable?.subscribe(() => publish()) : undefined
  }

  return {
    store,
    seats: seats as readonly Seat[],
    timed,
    /** Brings the time on screen up to date. */
    catchUp: () => timed(() => {}),
    /** Hears the clock wake by itself, as opposed to before an input. */
    onTick: ticks.on,

    addSeat(setup: Setup, driver: SeatDriver): Seat {
      const seat = createSeat(setup, driver, () => publish())
      seat.setLive(get().live)
      seats.push(seat)
      return seat
    },

    removeSeat(seat: Seat) {
      seat.setLive(false)
      seats.splice(seats.indexOf(seat), 1)
    },

    /** Plays something else, whose games the seats already hold. It owes nothing to the time before it. */
    play(next: Playable) {
      playable = next
      isPausedByFocus = false
      count(0)
      clock.schedule(null)
      listen()
      replacements.emit()
      publish()
    },
    /** Hears that something else is being played. */
    onPlay: replacements.on,

    setLock: (lock: readonly Lockable[]) => set({ lock }),
    setPolicy(policy: Policy) {
      set({ policy })
      publish()
    },

    /** Enters or leaves the page. Out of it nothing runs or listens, and the games are kept. */
    setLive(live: boolean) {
      if (live === get().live) return
      count(0)
      set({ live })
      for (const seat of seats) seat.setLive(live)
      listen()
      publish()
    },

    setInView: (inView: boolean) => set({ inView }),

    start() {
      asksToPlay.emit()
      timed(() => playable?.start())
    },
    pause,
    resume() {
      asksToPlay.emit()
      timed(() => playable?.resume())
    },
    /** Hears a call to start, resume or steer, even where play is going on already. */
    onAskedToPlay: asksToPlay.on,
    /** Starts or resumes after 3-2-1. */
    countIn() {
      asksToPlay.emit()
      const { policy, status, countdown } = get()
      if (!policy.keepsTime) go()
      else if (status === 'paused' || (status === 'ready' && !countdown)) count(3)
    },
    /** Shows a count that someone else keeps, such as a server. */
    showCount: (countdown: number) => set({ countdown }),
    /** Ends the count at once. */
    skipCount: go,
    /** Hears a count run out, in the very moment that play begins. */
    onCountEnd: countEnds.on,

    /** Pauses for a player whose keys have gone elsewhere. */
    pauseForFocus() {
      const wasPlaying = playable?.snapshot().status === 'playing'
      if (!wasPlaying) return count(0)
      timed(() => {
        playable!.pause()
        isPausedByFocus = true
      })
    },
    /** A host that steers from buttons of its own takes the focus to do so, and means no pause by it. */
    resumeFromFocus() {
      asksToPlay.emit()
      if (isPausedByFocus) playable?.resume()
    },

    openDialog: (dialog: string) => set({ dialog }),
    closeDialog: () => set({ dialog: null }),
    report: (trouble: Trouble | null) => set({ trouble }),

    ...offers,
    /** Carries out what the player asks for, if they may. Returns whether it was. */
    request: (offer: Offer) => can(get(), offer) && offers.perform(offer),

    /** Adds a text to what screen readers hear next. */
    say: speech.emit,
    onSay: speech.on,
    /** Adds a text to the news of the game, which is told at a measured pace. */
    mention: mentions.emit,
    onMention: mentions.on,
  }
}
