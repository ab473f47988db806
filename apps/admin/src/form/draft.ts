import type { BoardDefinition, BoardDetail, Mode, RewardDefinition } from '../base/api'
import { clockText } from '../base/format'
import { parseCount, parseTime } from './numbers'

export interface RewardDraft {
  /** A score, or in a race a time. */
  goal: string
  text: string
  /** The codes that the board has. What is pasted is read by itself, as it may have a heading, and then added. */
  kept?: string[]
  pasted: string
}

/** What stands in the form. */
export type Draft = ReturnType<typeof draftOf>

/** What is wrong, by the name of its field, such as `title` or `rewards.0.goal`. */
export type Problems = Record<string, string>

const newBoard = (): BoardDefinition => ({ mode: 'ultra', timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone })

function rewardDraftOf({ score, timeMs, text, codes }: RewardDefinition): RewardDraft {
  return { goal: timeMs ? clockText(timeMs) : String(score), text, kept: codes as string[] | undefined, pasted: '' }
}

export function draftOf(board?: BoardDetail) {
  const definition = board?.definition ?? newBoard()
  const { title = '', mode = '', period = 'all', timeZone = 'UTC', starts = '', ends = '', contact } = definition
  const timeLimitMs = definition.options?.timeLimitMs
  return {
    ...{ title, mode, timeZone, starts, ends, period: period as string },
    id: board?.id ?? '',
    timeLimit: typeof timeLimitMs === 'number' ? clockText(timeLimitMs) : '',
    attempts: String(definition.attempts ?? ''),
    seeds: (definition.seeds ?? '') as string,
    asksContact: Boolean(contact),
    label: contact?.label ?? 'Email',
    consent: contact?.consent ?? 'We write to you only if you win.',
    rewards: (definition.rewards ?? []).map(rewardDraftOf),
  }
}

/** A board's name in addresses: the one that was typed, or else one from its title that no board has or had. */
export function idOf({ id, title }: Draft, taken: string[]) {
  if (id.trim()) return id.trim()
  const words = title
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[a-z\d]+/g)
  const stem = words?.join('-').slice(0, 40) ?? 'contest'
  let free = stem
  for (let count = 2; taken.includes(free); count++) free = `${stem}-${count}`
  return free
}

/** A board keeps the options that the form does not show, and what they make of it, for as long as it keeps its mode. */
export function gameOf({ mode }: Draft, modes: Mode[], board?: BoardDetail) {
  const preset = modes.find((each) => each.mode === mode)
  const same = (board?.mode ?? '') === mode ? board : undefined
  return {
    options: same?.definition.options,
    rules: same?.definition.rules,
    isRace: (same ?? preset)?.race ?? false,
    takesTimeLimit: preset?.takesTimeLimit ?? false,
    usualTimeLimitMs: preset?.timeLimitMs,
  }
}

/** A score is no time, so a change between a race and a game for points has each reward's goal asked for again. */
export function changed(draft: Draft, changes: Partial<Draft>, modes: Mode[], board?: BoardDetail): Draft {
  const next = { ...draft, ...changes }
  if (gameOf(next, modes, board).isRace === gameOf(draft, modes, board).isRace) return next
  return { ...next, rewards: next.rewards.map((reward) => ({ ...reward, goal: '' })) }
}

const A_COUNT = { parse: parseCount, wanted: 'Give a whole number, such as 5000.' }
const A_TIME = { parse: parseTime, wanted: 'Give seconds, such as 90, or minutes and seconds, such as 1:30.' }

/** The board that a draft describes, without the codes that were pasted. The server checks all but the numbers. */
export function definitionOf(draft: Draft, game: ReturnType<typeof gameOf>) {
  const problems: Problems = {}
  function numberIn(field: string, text: string, { parse, wanted }: typeof A_COUNT) {
    if (parse(text) === undefined) problems[field] = wanted
    return parse(text)
  }

  const { timeLimitMs: earlierLimit, ...options } = game.options ?? {}
  if (game.takesTimeLimit && draft.timeLimit.trim())
    options.timeLimitMs = numberIn('timeLimit', draft.timeLimit, A_TIME)
  // Null takes a mode's own limit away, which the form shows as a blank.
  else if (earlierLimit === null) options.timeLimitMs = null

  const definition: BoardDefinition = {
    title: draft.title.trim() || undefined,
    ...(draft.mode ? { mode: draft.mode, options } : { rules: game.rules }),
    period: draft.period as BoardDefinition['period'],
    timeZone: draft.timeZone,
    starts: draft.starts || undefined,
    ends: draft.ends || undefined,
    attempts: draft.attempts.trim() ? numberIn('attempts', draft.attempts, A_COUNT) : undefined,
    seeds: (draft.seeds || undefined) as BoardDefinition['seeds'],
    contact: draft.asksContact ? { label: draft.label, consent: draft.consent } : undefined,
    rewards: draft.rewards.map(({ goal, text, kept }, index) => ({
      [game.isRace ? 'timeMs' : 'score']: numberIn(`rewards.${index}.goal`, goal, game.isRace ? A_TIME : A_COUNT),
      text,
      codes: kept,
    })),
  }
  return { definition, problems }
}
