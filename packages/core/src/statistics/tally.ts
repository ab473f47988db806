import { ACTIONS } from '../game/actions'
import { ACT, CHARGE, PAUSE, PRESS } from '../game/input-log'
import type { Observer } from '../game/observer'
import type { State } from '../game/state'
import { cellsAt } from '../piece'
import type { Spin } from '../rules/rotation'
import { fewestKeys, steers } from './finesse'
import { append, type Series } from './series'
import type { ClearCount, PieceStatistics } from './types'

const LINES_PER_SPLIT = 10
const SPIN_ORDER: readonly Spin[] = ['none', 'mini', 'full']

const byKind = (a: ClearCount, b: ClearCount) =>
  SPIN_ORDER.indexOf(a.spin) - SPIN_ORDER.indexOf(b.spin) || a.lines - b.lines

/** The running counts of one game. Its fields hold only values that never change, so a copy is shallow. */
export class Tally implements Observer {
  presses = 0
  finesseFaults = 0
  pauses = 0
  holds = 0
  perfectClears = 0
  clears: readonly ClearCount[] = []
  splits: Series<number> | null = null
  placements: Series<PieceStatistics> | null = null

  private pressesAtLastLock = 0
  /** Presses of left, right and the turns since the piece in play entered. */
  private steeringPresses = 0

  input(state: State, code: number) {
    if (code === PAUSE) this.pauses++
    const action = ACTIONS[code - (code >= ACT ? ACT : PRESS)]
    // A charge is the press of a direction that was held through a countdown.
    if (!action && code !== CHARGE) return
    this.presses++
    if (state.piece && (!action || steers(action))) this.steeringPresses++
  }

  hold() {
    this.holds++
    this.steeringPresses = 0
  }

  lock(state: State) {
    const fewest = fewestKeys(state)
    const faults = fewest ? Math.max(0, this.steeringPresses - fewest.length) : 0
    this.placements = append(this.placements, {
      kind: state.piece!.kind,
      cells: cellsAt(state.shape.masks, state.x, state.y),
      timeMs: state.now,
      presses: this.presses - this.pressesAtLastLock,
      faults,
      fewestKeys: fewest,
    })
    this.finesseFaults += faults
    this.pressesAtLastLock = this.presses
    this.steeringPresses = 0
  }

  clear(state: State, lines: number, spin: Spin, perfect: boolean) {
    const before = this.clears.find((kind) => kind.lines === lines && kind.spin === spin)
    const others = this.clears.filter((kind) => kind !== before)
    this.clears = [...others, { lines, spin, count: (before?.count ?? 0) + 1 }].sort(byKind)
    if (perfect) this.perfectClears++
    for (let line = state.lines - lines + 1; line <= state.lines; line++) {
      if (line % LINES_PER_SPLIT === 0) this.splits = append(this.splits, state.now)
    }
  }

  copy(): Tally {
    return Object.assign(new Tally(), this)
  }
}
