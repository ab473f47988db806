import { BlocksError, createGame, isRace, presets, type Rules } from '@blocks/core'
import { DateTime, IANAZone } from 'luxon'
import { z } from 'zod'
import { midnightOf } from './midnight'
import { faultIn, rewardList, rewardsOf } from './rewards'
import { lineUpTo } from './text'

export const MODES = Object.keys(presets) as (keyof typeof presets)[]

const day = z.string().trim().pipe(z.iso.date('must be a day such as 2027-03-01'))

const fields = z.strictObject({
  title: lineUpTo(80).optional(),
  mode: z.string().trim().toLowerCase().pipe(z.enum(MODES)).optional(),
  options: z.looseObject({}).optional(),
  rules: z.looseObject({}).optional(),
  period: z.enum(['day', 'week', 'month', 'all']).default('all'),
  timeZone: z.string().trim().refine(IANAZone.isValidZone, 'must be a time zone such as Europe/Berlin').default('UTC'),
  starts: day.optional(),
  ends: day.optional(),
  attempts: z.int().min(1).max(1_000_000).optional(),
  seeds: z.enum(['shared', 'each']).optional(),
  contact: z.strictObject({ label: lineUpTo(60), consent: lineUpTo(1000) }).optional(),
  rewards: rewardList.optional(),
})

type Definition = z.infer<typeof fields>

/** The engine checks the rules, and gives them in the form in which they are compared. */
function rulesOf({ mode, options, rules }: Definition): Rules {
  return createGame({ rules: mode ? presets[mode](options) : (rules as unknown as Rules) }).rules
}

export const usualSeeds = (period: Definition['period']): 'shared' | 'each' => (period === 'all' ? 'each' : 'shared')

function boardOf(definition: Definition, rules: Rules) {
  const { title = null, mode = null, period, timeZone, starts = null, ends = null, attempts = null } = definition
  const { seeds = usualSeeds(period), contact = null, rewards = [] } = definition
  const dateOf = (text: string) => DateTime.fromISO(text, { zone: 'utc' })
  return {
    /** With the rewards and their codes, so only for the owner. */
    definition,
    ...{ title, mode, rules, period, timeZone, starts, ends, attempts, seeds, contact },
    opensAt: starts === null ? null : midnightOf(dateOf(starts), timeZone),
    closesAt: ends === null ? null : midnightOf(dateOf(ends).plus({ day: 1 }), timeZone),
    rewards: rewardsOf(rewards),
  }
}

/** A board, from the configuration file or from its owner. */
export const board = fields.transform((given, context) => {
  const refuse = (field: string, message: string) => {
    context.addIssue({ code: 'custom', path: [field], message })
    return z.NEVER
  }
  if (!given.mode === !given.rules) return refuse('mode', 'a board needs either mode or rules')
  if (given.rules && given.options) return refuse('options', 'options go with mode, not with rules')
  if (given.starts && given.ends && given.ends < given.starts) return refuse('ends', 'must not be before starts')
  try {
    const rules = rulesOf(given)
    const fault = faultIn(given.rewards ?? [], isRace(rules))
    return fault ? refuse(...fault) : boardOf(given, rules)
  } catch (error) {
    if (!(error instanceof BlocksError)) throw error
    return refuse(given.mode ? 'options' : 'rules', error.message)
  }
})

export type Board = z.infer<typeof board> & { readonly id: string }

const DEFAULT_BOARDS: Record<string, z.input<typeof board>> = {
  daily: { mode: 'ultra', period: 'day' },
  handheld: { mode: 'handheld' },
  rush: { mode: 'rush' },
  classic: { mode: 'classic' },
  survival: { mode: 'survival' },
  marathon: { mode: 'marathon' },
  sprint: { mode: 'sprint' },
  ultra: { mode: 'ultra' },
}

export const boardId = z.string().regex(/^[\w-]{1,64}$/, 'a name must be 1 to 64 letters, digits, - or _')

export const boards = z
  .record(boardId, board)
  .prefault(DEFAULT_BOARDS)
  .transform((byId) => new Map<string, Board>(Object.entries(byId).map(([id, given]) => [id, { id, ...given }])))
