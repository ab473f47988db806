import { cellsAbove, emptyRow, fullRows, holdsOnlyFullRows, removeRow } from '../board'
import { attackFor } from '../rules/attack'
import { dropLooseCells, hasLooseCells, joinTouchingCells, lowerTop } from '../rules/line-gravity'
import type { Spin } from '../rules/rotation'
import { entryFor, fallsAtOnce, levelFor, pointsFor } from '../rules/scoring'
import { refillDig, rowsToDig } from './dig'
import { endGame, enterNext, hasPiecesLeft } from './entry'
import { launchAttack, raiseGarbage } from './garbage'
import { countsAsClear, meetsGoal, progressOf } from './goal'
import { MAX_OWN_FALLS, outgrowIfOwn } from './input-log'
import { NO_ROWS, type State } from './state'

// What happens between a lock and the next piece: rows clear, blocks fall, a stage ends.

/** To the mode's goal, or null if it has none. */
export function linesLeft(state: State): number | null {
  const { goalLines } = state.rules
  if (state.digging) return rowsToDig(state)
  return goalLines === null ? null : Math.max(0, goalLines - state.lines)
}

/** The points of a soft drop meet a goal only once their piece has locked. */
const scoreMet = ({ rules: { goalScore }, score, piece }: State) =>
  goalScore !== undefined && score >= goalScore && !piece

export const goalMet = (state: State) => linesLeft(state) === 0 || scoreMet(state)

export const stageMet = ({ rules, stageLines, level }: State) =>
  rules.stages !== null && stageLines >= entryFor(rules.stages.targets, level)

function setLevel(state: State, level: number) {
  if (level === state.level) return
  state.level = level
  state.fallsAtOnce = fallsAtOnce(state.rules, level)
  state.events?.push({ type: 'levelUp', timeMs: state.now, level })
}

/** Counts and pays for the full rows from `from` up to `to`, as the next step of a chain. False if there are none. */
export function clearFullRows(state: State, spin: Spin, from: number, to: number): boolean {
  const { board, rules } = state
  const rows = fullRows(board, from, to)
  if (!rows) return false

  const lines = rows.length
  state.chain++
  const { chain } = state
  let backToBack = false
  if (chain === 1) {
    const difficult = lines >= 4 || spin !== 'none'
    backToBack = difficult && state.backToBack
    state.backToBack = difficult
    state.combo++
    state.bestCombo = Math.max(state.bestCombo, state.combo)
    if (lines === 4) state.quads++
  }
  const perfect = holdsOnlyFullRows(board)
  state.lines += lines
  state.stageLines += lines
  state.wasEmptied ||= perfect
  if (rules.goal && countsAsClear(rules.goal, lines, spin)) state.goalClears++
  const points = pointsFor(state, lines, spin, backToBack, perfect)
  const hurdle = rows[lines - 1]! - rows[0]! >= lines
  const { now, combo } = state
  state.score += points
  state.observer?.clear(state, lines, spin, perfect)
  state.events?.push({
    type: 'clear',
    timeMs: now,
    lines,
    rows,
    points,
    spin,
    hurdle,
    backToBack,
    combo,
    chain,
    perfect,
  })
  if (rules.attack) launchAttack(state, attackFor(rules.attack, { lines, spin, backToBack, combo, chain, perfect }))
  setLevel(state, levelFor(state))

  state.phase = 'clearing'
  state.clearing = rows
  state.delayEndsAt = state.now + rules.lineClearDelayMs
  return true
}

/** Carries on from every delay that has ended, those of no length included. */
export function runDelays(state: State) {
  while (state.status === 'playing' && !state.piece && state.delayEndsAt <= state.now) {
    state.revision++
    if (state.phase === 'stage-complete') beginNextStage(state)
    else if (state.phase === 'entering') enterNext(state)
    else settle(state)
  }
}

/** One step after a clear: the full rows go, or what they held up falls by one row. */
function settle(state: State) {
  const { board, rules, clearing } = state
  const grouped = rules.lineGravity !== 'naive'
  if (clearing.length && !grouped && !rules.lineGravityDelayMs) {
    // Nobody can see the gaps, so they close in one step.
    for (let index = clearing.length - 1; index >= 0; index--) removeRow(board, clearing[index]!)
    state.clearing = NO_ROWS
    return finishLock(state)
  }
  if (clearing.length) {
    for (const y of clearing) emptyRow(board, y)
    if (rules.lineGravity === 'sticky') joinTouchingCells(board)
    state.clearing = NO_ROWS
    state.gaps = clearing
    state.gapsClosed = 0
  } else if (grouped) {
    dropLooseCells(board)
    if (++state.falls > MAX_OWN_FALLS) outgrowIfOwn(state.log, rules)
  } else {
    // Each gap closed has brought the higher ones down a row.
    removeRow(board, state.gaps[state.gapsClosed]! - state.gapsClosed)
    state.gapsClosed++
  }
  if (grouped) lowerTop(board)
  const moreToFall = grouped ? hasLooseCells(board) : state.gapsClosed < state.gaps.length
  if (moreToFall) state.delayEndsAt = state.now + rules.lineGravityDelayMs
  else if (!clearFullRows(state, 'none', 0, board.top)) finishLock(state)
}

function judgeLockOut(state: State) {
  const { board, rules } = state
  if (rules.lockOut !== 'any-cell' || board.top <= rules.height || state.over) return
  const cells = cellsAbove(board, rules.height)
  if (cells.length) endGame(state, 'lock-out', cells)
}

/** What follows once a lock's last clear has settled. */
export function finishLock(state: State) {
  const { rules } = state
  judgeLockOut(state)
  const clearedNothing = state.chain === 0
  if (state.garbage && clearedNothing && !state.over) {
    raiseGarbage(state)
    judgeLockOut(state)
  }
  if (state.digging && !state.over) {
    refillDig(state, !clearedNothing)
    judgeLockOut(state)
  }
  if (state.over) return
  if (goalMet(state) || (rules.goal && meetsGoal(rules.goal, progressOf(state)))) return endGame(state, 'finished')
  if (!stageMet(state)) return awaitNext(state)
  state.phase = 'stage-complete'
  state.delayEndsAt = state.now + rules.stages!.breakMs
  state.events?.push({ type: 'stageComplete', timeMs: state.now, stage: state.level })
}

function awaitNext(state: State) {
  const { entryDelayMs } = state.rules
  if (!entryDelayMs || !hasPiecesLeft(state)) return enterNext(state)
  state.phase = 'entering'
  state.delayEndsAt = state.now + entryDelayMs
}

function beginNextStage(state: State) {
  setLevel(state, state.level + 1)
  state.stageLines = 0
  state.timeLeftMs = entryFor(state.rules.stages!.timeLimitsMs, state.level)
  enterNext(state)
}
