import { BlocksError, createGame, presets, type Rules } from '@blocks/core'
import { IANAZone } from 'luxon'
import { z } from 'zod'

const MODES = Object.keys(presets) as (keyof typeof presets)[]

const fields = z.strictObject({
  mode: z.string().trim().toLowerCase().pipe(z.enum(MODES)).optional(),
  options: z.looseObject({}).optional(),
  rules: z.looseObject({}).optional(),
  period: z.enum(['day', 'week', 'all']).default('all'),
  timeZone: z.string().refine(IANAZone.isValidZone, 'must be a time zone such as Europe/Berlin').default('UTC'),
  attempts: z.int().min(1).optional(),
})

/** The engine checks the rules, and gives them in the form in which they are compared. */
function rulesOf({ mode, options, rules }: z.infer<typeof fields>): Rules {
  return createGame({ rules: mode ? presets[mode](options) : (rules as unknown as Rules) }).rules
}

const board = fields.transform((given, context) => {
  const refuse = (field: string, message: string) => {
    context.addIssue({ code: 'custom', path: [field], message })
    return z.NEVER
  }
  if (!given.mode === !given.rules) return refuse('mode', 'a board needs either mode or rules')
  if (given.rules && given.options) return refuse('options', 'options go with mode, not with rules')
  try {
    const { mode = null, period, timeZone, attempts = null } = given
    return { mode, rules: rulesOf(given), period, timeZone, attempts }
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
  marathon: { mode: 'marathon' },
  sprint: { mode: 'sprint' },
  ultra: { mode: 'ultra' },
}

const boardId = z.string().regex(/^[\w-]{1,64}$/, 'a name must be 1 to 64 letters, digits, - or _')

export const boards = z
  .record(boardId, board)
  .prefault(DEFAULT_BOARDS)
  .transform((byId) => new Map<string, Board>(Object.entries(byId).map(([id, given]) => [id, { id, ...given }])))
