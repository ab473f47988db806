import type { Sql } from '../database/database'
import type { Grant, Run, Schema } from '../database/schema'
import type { Player } from '../leaderboards/players'
import { NAME_COLUMNS, type Screen } from '../names/screen'
import type { Contact, EarnedReward, Mark, PlayerSummary, RunSummary } from './api'

// Rows of the database, as the owner sees them.

const dateText = (time: number) => new Date(time).toISOString()

export const playersOf = (sql: Sql) =>
  sql
    .selectFrom('players')
    .leftJoin('bans', 'bans.player_id', 'players.id')
    .select(['players.id', 'kind', ...NAME_COLUMNS, 'bans.player_id as ban'])

type PlayerFacts = Player & { ban?: string | null }

export function playerSummary(player: PlayerFacts, screen: Screen): PlayerSummary {
  const { id, kind, name, ban } = player
  return { id, kind, name, shownAs: screen.shownAs(player), nameState: screen.stateOf(player), banned: Boolean(ban) }
}

export const finishedRunsOf = (sql: Sql) =>
  playersOf(sql)
    .innerJoin('runs', 'runs.player_id', 'players.id')
    .innerJoin('contests', 'contests.id', 'runs.contest_id')
    .select(['runs.id as run_id', 'board', 'period', 'score', 'lines', 'time_ms', 'finished_at', 'sort_key'])
    .select(['removed_at', 'marks', 'cleared_at'])
    .where('finished_at', 'is not', null)

type RunFacts = Pick<Run, 'score' | 'lines' | 'time_ms' | 'finished_at' | 'sort_key' | 'marks' | 'cleared_at'> & {
  run_id: string
  board: string
  period: string
  removed_at?: number | null
}

export const runSummary = (run: RunFacts & PlayerFacts, screen: Screen): RunSummary => ({
  runId: run.run_id,
  board: run.board,
  period: run.period,
  player: playerSummary(run, screen),
  score: run.score!,
  lines: run.lines!,
  timeMs: run.time_ms!,
  finishedAt: dateText(run.finished_at!),
  counted: run.sort_key !== null,
  removed: Boolean(run.removed_at),
  marks: run.marks === null ? null : (run.marks.split(' ').filter(Boolean) as Mark[]),
  cleared: run.cleared_at !== null,
})

export const contactSummary = ({ board, contact, consent, given_at }: Schema['contacts']): Contact => ({
  board,
  contact,
  consent,
  givenAt: dateText(given_at),
})

export const rewardSummary = ({ board, text, code, given_at }: Grant): EarnedReward => ({
  board,
  text,
  code,
  givenAt: dateText(given_at),
})
