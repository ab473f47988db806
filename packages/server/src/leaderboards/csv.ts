import { Readable } from 'node:stream'
import { setTimeout as sleep } from 'node:timers/promises'
import { stringify } from 'csv-stringify/sync'
import type { Sql } from '../database/database'
import { linesAfter, linesFrom, type Line } from './ranking'

const COLUMNS = ['rank', 'name', 'score', 'lines', 'timeMs', 'finishedAt', 'runId', 'playerId']
const LINES_AT_A_TIME = 100
/** Another request takes several turns of the event loop, and must not meet a part of the export in each. */
const REST_MS = 2

function rowOf(line: Line, rank: number) {
  const { name, score, lines, time_ms, finished_at, run_id, player_id } = line
  return [rank, name, score, lines, time_ms, new Date(finished_at).toISOString(), run_id, player_id]
}

async function* textOf(sql: Sql, contestId: string | undefined) {
  // The byte order mark tells a spreadsheet that the text is UTF-8.
  yield stringify([COLUMNS], { bom: true, record_delimiter: 'windows' })
  if (!contestId) return
  let rank = 0
  let lines = await linesFrom(sql, contestId, 0, LINES_AT_A_TIME)
  while (lines.length) {
    const rows = lines.map((line) => rowOf(line, ++rank))
    yield stringify(rows, { escape_formulas: true, quoted_string: true, record_delimiter: 'windows' })
    await sleep(REST_MS)
    lines = await linesAfter(sql, contestId, lines.at(-1)!, LINES_AT_A_TIME)
  }
}

/** A whole table as CSV, read a part at a time so that other requests go on. */
export const exportTable = (sql: Sql, contestId: string | undefined) => Readable.from(textOf(sql, contestId))
