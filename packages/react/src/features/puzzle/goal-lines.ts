import type { ClearGoal, Goal, Snapshot } from '@blocks/core'
import type { PuzzleWords } from './words'

/** One part of a goal, in words, with how far the game has come. */
export interface GoalLine {
  readonly name: keyof Goal
  readonly text: string
  readonly isMet: boolean
  /** Empty where a goal is simply met or not. */
  readonly progress: string
  readonly spokenProgress: string
}

const CLEAR_LABELS = { none: 'goalNoSpin', mini: 'goalMiniSpin', full: 'goalFullSpin' } as const

function describeClear({ lines, spin, count = 1 }: ClearGoal, words: PuzzleWords) {
  const goal = words(spin ? CLEAR_LABELS[spin] : 'goalClear', { count: lines })
  return count > 1 ? words('goalTimes', { goal, count }) : goal
}

export function goalLines(goal: Goal, snapshot: Pick<Snapshot, 'goal' | 'combo'>, words: PuzzleWords): GoalLine[] {
  const { lines, clears, combo, perfect, garbageRows } = snapshot.goal!
  const found: GoalLine[] = []
  function add(name: keyof Goal, text: string, isMet: boolean, progress = '', spoken = progress) {
    found.push({ name, text, isMet, progress, spokenProgress: isMet ? words('goalDone') : spoken })
  }
  function addCounted(name: keyof Goal, text: string, count: number, all: number) {
    const done = Math.min(count, all)
    add(name, text, done === all, `${words.number(done)}/${words.number(all)}`, words('goalSoFar', { done, all }))
  }

  if (goal.clear) addCounted('clear', describeClear(goal.clear, words), clears, goal.clear.count ?? 1)
  if (goal.lines) addCounted('lines', words('goalLines', { count: goal.lines }), lines, goal.lines)
  if (goal.combo) {
    // A combo that broke off too soon counts for nothing.
    const counted = combo >= goal.combo ? combo : snapshot.combo
    addCounted('combo', words('goalCombo', { count: goal.combo }), counted, goal.combo)
  }
  if (goal.dig) add('dig', words('goalDig'), !garbageRows, words('goalRowsLeft', { count: garbageRows }))
  if (goal.perfect) add('perfect', words('goalPerfect'), perfect)
  return found
}

/** The goal and the progress to it, as it is spoken. */
export function describeGoal(goal: Goal, snapshot: Snapshot, words: PuzzleWords): string {
  const parts = goalLines(goal, snapshot, words).map(({ text, spokenProgress }) =>
    spokenProgress ? `${text} (${spokenProgress}).` : `${text}.`,
  )
  return `${words('goal')}: ${parts.join(' ')}`
}

/** The label that names the end of a game with a goal. */
export function puzzleEnding({ over }: Snapshot) {
  if (over?.reason === 'finished') return 'solved'
  return over?.reason === 'out-of-pieces' ? 'outOfPieces' : 'notSolved'
}
