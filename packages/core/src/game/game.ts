import { refuse } from '../errors'
import { indexOfAction, perform } from './actions'
import { cloneState } from './clone'
import { endGame, enter, takeNext } from './entry'
import { ACT, END, logInput, PAUSE, PRESS, RELEASE, RESUME, START } from './input-log'
import { isDown, pressKey, releaseAllKeys, releaseKey } from './keys'
import { completeCall, createListeners, deliverEvents, listen, versionOf } from './listeners'
import { readSetup } from './setup'
import { createSnapshotter } from './snapshot'
import { createState, type State } from './state'
import { jump, nextDue } from './timers'
import type { Game, GameOptions } from './types'

/** The clock stops here, after 140,000 years, while sums of times are still exact. */
const END_OF_TIME = 2 ** 52

// A registered symbol, so that the replay and bot entries also accept a game from the one-script widget's copy.
const STATE = /* @__PURE__ */ Symbol.for('blocks.state')

/** The inside of a game, for the replay and bot entries. */
export function stateOf(game: Game): State {
  const state = (game as { [STATE]?: State } | undefined)?.[STATE]
  return state ?? refuse('invalid-argument', 'game', 'a game from createGame', game)
}

/** Makes a game that is ready, with its first piece in place. */
export function createGame(options: GameOptions = {}): Game {
  const state = createState(readSetup(options), options.record)
  enter(state, takeNext(state))
  return gameAround(state)
}

function record(state: State, code: number) {
  if (state.log) logInput(state.log, state.now, code)
}

/** Any control starts a ready game. Returns whether the game is then in play. */
function wake(state: State): boolean {
  if (state.status === 'ready') {
    state.status = 'playing'
    state.revision++
  }
  return state.status === 'playing'
}

function gameAround(state: State): Game {
  const listeners = createListeners()
  const snapshot = createSnapshotter(state)

  function changeStatus(from: State['status'], to: State['status'], code: number) {
    if (state.status !== from) return
    record(state, code)
    releaseAllKeys(state)
    state.status = to
    state.revision++
    completeCall(listeners, state)
  }

  const game: Game & { [STATE]?: State } = {
    rules: state.rules,
    act(action) {
      const index = indexOfAction(action)
      if (!wake(state)) return false
      record(state, ACT + index)
      const done = perform(state, index)
      completeCall(listeners, state)
      return done
    },
    press(action) {
      const index = indexOfAction(action)
      if (!wake(state) || isDown(state, index)) return false
      record(state, PRESS + index)
      const done = pressKey(state, index)
      completeCall(listeners, state)
      return done
    },
    release(action) {
      const index = indexOfAction(action)
      if (state.status !== 'playing' || !isDown(state, index)) return
      record(state, RELEASE + index)
      releaseKey(state, index)
    },
    advance(ms) {
      if (!Number.isFinite(ms) || ms < 0) refuse('invalid-time', 'ms', 'a finite number, 0 or more', ms)
      if (state.status !== 'playing') return
      const us = state.carryUs + Math.round((ms % 1) * 1000)
      let left = Math.min(Math.floor(ms) + Math.floor(us / 1000), END_OF_TIME - state.now)
      state.carryUs = us % 1000
      while (left > 0 && state.status === 'playing') {
        const step = Math.min(left, nextDue(state))
        jump(state, step)
        left -= step
        deliverEvents(listeners, state)
      }
      // Time that comes after a pause or an ending is no part of the game, down to its last fraction.
      if (state.status !== 'playing') state.carryUs = 0
      completeCall(listeners, state)
    },
    dueIn() {
      const due = state.status === 'playing' ? nextDue(state) : Infinity
      return due === Infinity ? null : due - state.carryUs / 1000
    },
    start: () => changeStatus('ready', 'playing', START),
    pause: () => changeStatus('playing', 'paused', PAUSE),
    resume: () => changeStatus('paused', 'playing', RESUME),
    end() {
      if (state.status === 'over') return
      record(state, END)
      endGame(state, 'ended')
      completeCall(listeners, state)
    },
    snapshot,
    on(listener) {
      state.events ??= []
      return listen(listeners.ofEvents, listener)
    },
    subscribe(listener) {
      if (!listeners.ofChanges.length) listeners.told = versionOf(state)
      return listen(listeners.ofChanges, listener)
    },
    clone: () => gameAround(cloneState(state)),
  }
  game[STATE] = state
  return game
}
