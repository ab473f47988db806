import { z } from 'zod'
import { pastedCodes } from './codes'
import { lineUpTo } from './text'

const MAX_REWARDS = 20

/** A field that was left blank asks for no codes, and not for a list that has run out. */
const unlessBlank = (given: unknown) => (typeof given === 'string' && !given.trim() ? undefined : given)

const reward = z.strictObject({
  score: z.int().min(0).optional(),
  timeMs: z.int().min(1).optional(),
  text: lineUpTo(300),
  codes: z.preprocess(unlessBlank, pastedCodes.transform(({ codes }) => codes).optional()),
})

export const rewardList = z.array(reward).max(MAX_REWARDS)
type Given = z.infer<typeof rewardList>

export interface Reward {
  /** A result reaches it with this `sort_key` or less. */
  readonly goal: number
  readonly text: string
  /** Null for a reward that everyone may have. An empty set has run out. */
  readonly codes: ReadonlySet<string> | null
}

const goalOf = ({ score = 0, timeMs }: Given[number]) => timeMs ?? 0 - score

/** Best first. */
export const rewardsOf = (given: Given): Reward[] =>
  given
    .map((each) => ({ goal: goalOf(each), text: each.text, codes: each.codes ? new Set(each.codes) : null }))
    .sort((a, b) => a.goal - b.goal)

/** The first thing that is wrong with a board's rewards, as its field and a message. */
export function faultIn(given: Given, isRace: boolean): [string, string] | undefined {
  const [needed, other] = isRace ? (['timeMs', 'score'] as const) : (['score', 'timeMs'] as const)
  const [goals, codes] = [new Set<number>(), new Set<string>()]
  for (const [index, each] of given.entries()) {
    const field = `rewards.${index}`
    if (each[needed] === undefined || each[other] !== undefined) {
      return [`${field}.${needed}`, `this board ranks by ${needed}, so a reward has ${needed} and no ${other}`]
    }
    if (goals.has(goalOf(each))) return [`${field}.${needed}`, `another reward has the same ${needed}`]
    goals.add(goalOf(each))
    for (const code of each.codes ?? []) {
      if (codes.has(code.toLowerCase())) return [`${field}.codes`, `"${code}" is also a code of another reward`]
      codes.add(code.toLowerCase())
    }
  }
  return undefined
}
