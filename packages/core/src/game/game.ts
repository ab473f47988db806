import { BlocksError, refuse } from '../errors'
import { oneOf, read } from '../schema'
import { indexOfAction, Key } from './actions'
import { cloneState } from './clone'
import * as controls from './controls'
import { refillDig } from './dig'
import { enter, takeNext } from './entry'
import { checkBatch } from './garbage'
import { resolveHandling } from './handling'
import { completeCall, createListeners, deliverEvents, listenToChanges, listenToEvents } from './listeners'
import { readSetup } from './setup'
import { createSnapshotter } from './snapshot'
import { createState, type State } from './state'
import { checkTime, takeWholeMs } from './time'
import { jump, nextDue } from './timers'
import type { Game, GameOptions } from './types'

// A registered symbol, so that the replay and bot entries also accept a game from the one-script widget's copy of the
// engine. Raise its number in any release that changes `Inside` or `State`.
const INSIDE_NAME = 'blocks.state'
const INSIDE = /* @__PURE__ */ Symbol.for(`${INSIDE_NAME}.3`)

interface Inside {
  readonly state: State
  /** Ends a call that may have changed the state, and tells the listeners. */
  readonly complete: () => void
}

/** The inside of a game, for the other entries of this package. */
export function insideOf(game: Game): Inside {
  const inside = (game as { [INSIDE]?: Inside } | undefined)?.[INSIDE]
  if (inside) return inside
  if (Object.getOwnPropertySymbols(Object(game)).some((symbol) => symbol.description?.startsWith(INSIDE_NAME))) {
    const message = 'game was made by another version of Blocks; use one version for all of it, or pass on its replay.'
    throw new BlocksError('invalid-argument', message, { field: 'game' })
  }
  refuse('invalid-argument', 'game', 'a game from createGame', game)
}

export const stateOf = (game: Game): State => insideOf(game).state

/** The state of a game that is ready, with its first piece in place. */
export function readyState(options: GameOptions): State {
  const state = createState(readSetup(options), options.record)
  // A picture that has garbage of its own starts as it was drawn.
  if (state.digging) refillDig(state, state.setup.board.length > 0)
  enter(state, takeNext(state))
  return state
}

/** Makes a game that is ready, with its first piece in place. */
export function createGame(options: GameOptions = {}): Game {
  return gameAround(readyState(options))
}

const directions = /* @__PURE__ */ oneOf('left', 'right')

/** The public face of a state. A match brings its own `complete`, which settles the other seats before anyone is told. */
export function gameAround(state: State, listeners = createListeners(), ownersComplete?: () => void): Game {
  const complete = ownersComplete ?? (() => completeCall(listeners, state))
  const game: Game & { [INSIDE]?: Inside } = {
    rules: state.rules,
    act(action) {
      const done = controls.act(state, indexOfAction(action))
      // Searches make millions of these calls with nobody to tell, and even an idle call here is a twentieth of their time.
      if (ownersComplete || listeners.isHeard) complete()
      return done
    },
    press(action) {
      const done = controls.press(state, indexOfAction(action))
      complete()
      return done
    },
    charge(direction, heldMs) {
      read(directions, direction, 'direction', 'invalid-action')
      checkTime(heldMs, 'heldMs')
      const done = controls.charge(state, direction === 'left' ? Key.Left : Key.Right, heldMs)
      complete()
      return done
    },
    release(action) {
      controls.release(state, indexOfAction(action))
      complete()
    },
    setHandling(handling) {
      controls.setHandling(state, resolveHandling(state.rules, handling))
      complete()
    },
    receive(batch) {
      controls.receive(state, checkBatch(state.rules, batch))
      complete()
    },
    advance(ms) {
      checkTime(ms, 'ms')
      if (state.status !== 'playing') return
      let left = takeWholeMs(state, ms)
      while (left > 0 && state.status === 'playing') {
        const step = Math.min(left, nextDue(state))
        jump(state, step)
        left -= step
        deliverEvents(listeners, state)
      }
      // Time that comes after a pause or an ending is no part of the game, down to its last fraction.
      if (state.status !== 'playing') state.carryUs = 0
      complete()
    },
    dueIn() {
      const due = state.status === 'playing' ? nextDue(state) : Infinity
      return due === Infinity ? null : due - state.carryUs / 1000
    },
    start() {
      controls.start(state)
      complete()
    },
    pause() {
      controls.pause(state)
      complete()
    },
    resume() {
      controls.resume(state)
      complete()
    },
    end() {
      controls.end(state)
      complete()
    },
    snapshot: createSnapshotter(state),
    on: (listener) => listenToEvents(listeners, state, listener),
    subscribe: (listener) => listenToChanges(listeners, state, listener),
    clone() {
      const copy = cloneState(state)
      copy.observer = state.observer && state.observer.copy()
      return gameAround(copy)
    },
  }
  game[INSIDE] = { state, complete }
  return game
}
