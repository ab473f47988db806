import { presets, type Goal, type PresetOptions, type Rules } from '@blocks/core'
import type { Puzzle } from '@blocks/core/puzzle'
import { foldTyped, readWhole } from '../../controls/typed'
import { KINDS, piecesOf, rowsOf, stackOf, type Draft, type GoalForm } from './draft'
import { FaultInText, nameOfSign } from './fault'

const MAX_PIECES = 200
export const MAX_AMOUNT = 1000

export function queueOf(draft: Draft): string {
  const kinds = KINDS[piecesOf(draft)]
  const signs = [...foldTyped(draft.queue).replace(/[\s,、]/g, '')]
  const foreign = signs.find((sign) => !/[a-z]/i.test(sign) || !kinds.includes(sign.toUpperCase()))
  if (foreign) throw new FaultInText('queueSign', { sign: nameOfSign(foreign), kinds })
  return signs.join('').toUpperCase()
}

/** The held piece, if the rules have one such. */
export const heldOf = (draft: Draft) =>
  draft.options.hold !== false && KINDS[piecesOf(draft)].includes(draft.held) ? draft.held : ''

export const isAmount = (typed: string) => readWhole(typed) >= 1 && readWhole(typed) <= MAX_AMOUNT

function amountOf(typed: string): number {
  if (!isAmount(typed)) throw new FaultInText('goalNumber', { most: MAX_AMOUNT })
  return readWhole(typed)
}

function goalOf({ lines, clear, combo, perfect, dig }: GoalForm): Goal {
  const goal: Goal = {
    ...(lines !== undefined && { lines: amountOf(lines) }),
    ...(clear && {
      clear: { lines: Number(clear.lines), spin: clear.spin || undefined, count: amountOf(clear.count) },
    }),
    ...(combo !== undefined && { combo: amountOf(combo) }),
    ...(perfect && { perfect }),
    ...(dig && { dig }),
  }
  if (!Object.keys(goal).length) throw new FaultInText('needsGoal')
  return goal
}

/** The options that differ from Zen's own, which keeps a link short. */
function optionsOf(draft: Draft, board: string): PresetOptions {
  const zen = presets.zen()
  const all = { ...draft.options, height: draft.height, ...(!board && { width: draft.width }) }
  if (piecesOf(draft) === 'pentominoes') {
    // Five cells have kicks of their own, and never spin.
    delete all.kicks
    delete all.allSpins
  }
  return Object.fromEntries(
    Object.entries(all).filter(([name, value]) => value !== (zen[name as keyof Rules] ?? false)),
  )
}

export function checkWidth(draft: Draft) {
  if (piecesOf(draft) === 'pentominoes' && draft.width < 5) throw new FaultInText('tooNarrow')
}

/** The puzzle that a draft is. Throws a `FaultInText` that says what is still wrong or missing. */
export function puzzleOf(draft: Draft): Puzzle {
  checkWidth(draft)
  const rows = rowsOf(draft)
  const full = rows.findIndex((row) => !row.includes('.'))
  if (full >= 0) throw new FaultInText('fullRow', { row: full + 1 })
  const board = stackOf(rows).join('\n')
  const queue = queueOf(draft)
  if (!queue) throw new FaultInText('needsQueue')
  if (queue.length > MAX_PIECES) throw new FaultInText('queueTooLong', { most: MAX_PIECES })
  const goal = goalOf(draft.goal)
  if (goal.dig && !board.includes('G')) throw new FaultInText('needsGarbage')
  const { title, text } = draft
  return {
    title: title.trim(),
    text: text.trim(),
    board,
    queue,
    held: heldOf(draft),
    goal,
    options: optionsOf(draft, board),
  }
}
