import type { GameEvent } from '@blocks/core'
import { together, type Stop } from '../../base/signal'
import type { CueName } from '../../config/cues'
import { isWin } from '../../config/modes'
import { onDanger, onKnockOut, onRecord } from '../../runtime/moments'
import type { Runtime } from '../../runtime/runtime'
import { pendingRows } from '../../runtime/store'
import type { Tune } from './synth'

/** A sound to play, which may be raised by some semitones. */
export interface Cue {
  readonly name: CueName
  readonly pitch?: number
}

/** All are in C major, so that those that sound together agree. */
export const TUNES: Record<CueName, Tune> = {
  move: [[-5], 0.02, 'triangle', 0.35],
  rotate: [[10], 0.02, 'sine', 0.35],
  hold: [[3, -2], 0.03, 'sine', 0.35],
  refused: [[-21], 0.03, 'triangle', 0.4],
  lock: [[-17, -24], 0.03, 'triangle', 0.7],
  spin: [[10, 14, 17, 22], 0.025, 'sine', 0.3],
  clear1: [[3, 7], 0.05, 'triangle', 0.55],
  clear2: [[3, 7, 10], 0.05, 'triangle', 0.6],
  clear3: [[3, 7, 10, 15], 0.05, 'triangle', 0.65],
  clear4: [[3, 7, 10, 15, 19, 22, 27], 0.05, 'triangle', 0.7],
  backToBack: [[-9, -2, 3], 0.1, 'square', 0.12, 0.05],
  combo: [[10, 15], 0.06, 'sine', 0.45, 0.08],
  perfect: [[15, 19, 22, 27, 22, 27, 31, 34], 0.09, 'sine', 0.4, 0.3],
  levelUp: [[15, 19, 22, 27], 0.07, 'sine', 0.35, 0.25],
  stageComplete: [[3, 10, 7, 15, 19], 0.09, 'triangle', 0.6, 0.15],
  record: [[22, 22, 22, 27], 0.09, 'square', 0.12, 0.5],
  danger: [[-14, -13, -14, -13], 0.09, 'square', 0.15],
  timeWarning: [[12, 7, 12, 7], 0.11, 'square', 0.15],
  sent: [[7, 14, 19, 26], 0.03, 'sine', 0.35, 0.12],
  cancelled: [[19, 12], 0.04, 'square', 0.12],
  incoming: [[-7, -8], 0.07, 'square', 0.15],
  garbage: [[-29, -24, -19], 0.05, 'triangle', 0.8],
  knockOut: [[22, 10, -2, 15], 0.06, 'triangle', 0.6],
  won: [[3, 7, 10, 15, 10, 15, 19], 0.1, 'triangle', 0.7, 0.2],
  lost: [[-2, -6, -9, -14], 0.16, 'triangle', 0.7],
}

/** A combo climbs the scale, and stays at the top. */
const COMBO_PITCHES = [0, 2, 4, 5, 7, 9, 11, 12, 14, 16]

function cuesOfClear({ lines, backToBack, combo, chain, perfect }: Extract<GameEvent, { type: 'clear' }>) {
  const cues: Cue[] = [{ name: `clear${Math.min(lines, 4) as 1 | 2 | 3 | 4}` }]
  const step = combo - 1 + (chain - 1)
  if (step > 0) cues.push({ name: 'combo', pitch: COMBO_PITCHES[Math.min(step, COMBO_PITCHES.length) - 1] })
  if (backToBack) cues.push({ name: 'backToBack' })
  if (perfect) cues.push({ name: 'perfect' })
  return cues
}

export function cuesFor(event: GameEvent, isWon: boolean): Cue[] {
  switch (event.type) {
    case 'spawn':
      return []
    case 'attack':
      return [{ name: event.rows ? 'sent' : 'cancelled' }]
    case 'move':
      return event.dx ? [{ name: 'move' }] : []
    case 'lock':
      return event.spin === 'none' ? [{ name: 'lock' }] : [{ name: 'lock' }, { name: 'spin' }]
    case 'clear':
      return cuesOfClear(event)
    case 'gameOver':
      return [{ name: isWon ? 'won' : 'lost' }]
    default:
      return [{ name: event.type }]
  }
}

/** A stack that hovers at the line would sound the alarm with every other piece. */
const DANGER_GAP_MS = 8000

/** Hears all that a seat has to sound. */
export function onCues(runtime: Runtime, listener: (cues: Cue[]) => void): Stop {
  const { on, store } = runtime
  const sound = (name: CueName) => listener([{ name }])
  let warnedAt = -Infinity
  return together(
    on((event) => {
      const { game, snapshot } = store.getState()
      listener(cuesFor(event, isWin(game.rules, snapshot)))
    }),
    // Garbage comes from outside the game, so no event tells of it.
    store.subscribe((state, before) => {
      if (state.game === before.game && pendingRows(state) > pendingRows(before)) sound('incoming')
    }),
    onRecord(runtime, () => sound('record')),
    onKnockOut(runtime, () => sound('knockOut')),
    onDanger(runtime, () => {
      if (performance.now() - warnedAt < DANGER_GAP_MS) return
      warnedAt = performance.now()
      sound('danger')
    }),
  )
}
