import { Readable } from 'node:stream'
import { setTimeout as sleep } from 'node:timers/promises'
import { stringify } from 'csv-stringify/sync'
import type { Sql } from '../database/database'
import type { Contest } from '../database/schema'
import { linesAfter, linesFrom } from '../leaderboards/ranking'
import type { Screen } from '../names/screen'
import type { TableRow } from './api'
import { rowsOf } from './rows'

const COLUMNS: Record<string, (row: TableRow) => string | number | undefined> = {
  rank: (row) => row.rank,
  name: (row) => row.player.name,
  score: (row) => row.score,
  lines: (row) => row.lines,
  timeMs: (row) => row.timeMs,
  finishedAt: (row) => row.finishedAt,
  runId: (row) => row.runId,
  playerId: (row) => row.player.id,
  shownAs: (row) => row.player.shownAs,
  contact: (row) => row.contact?.contact,
  consent: (row) => row.contact?.consent,
  consentAt: (row) => row.contact?.givenAt,
  rewards: (row) => row.rewards.map(({ text }) => text).join(' | '),
  codes: (row) => row.rewards.flatMap(({ code }) => code ?? []).join(' | '),
  marks: (row) => (row.cleared ? '' : row.marks?.join(' ')),
}
const LINES_AT_A_TIME = 100
/** Another request takes several turns of the event loop, and must not meet a part of the export in each. */
const REST_MS = 1

async function* textOf(sql: Sql, contest: Contest | undefined, screen: Screen, most: number) {
  // The byte order mark tells a spreadsheet that the text is UTF-8.
  yield stringify([Object.keys(COLUMNS)], { bom: true, record_delimiter: 'windows' })
  if (!contest) return
  let rank = 0
  const howMany = () => Math.min(LINES_AT_A_TIME, most - rank)
  let lines = await linesFrom(sql, contest.id, 0, howMany())
  while (lines.length) {
    const rows = await rowsOf(
      sql,
      contest,
      lines.map((line) => ({ ...line, rank: ++rank })),
      screen,
    )
    const cells = rows.map((row) => Object.values(COLUMNS).map((cellOf) => cellOf(row)))
    yield stringify(cells, { escape_formulas: true, quoted_string: true, record_delimiter: 'windows' })
    await sleep(REST_MS)
    lines = await linesAfter(sql, contest.id, lines.at(-1)!, howMany())
  }
}

/** A table as CSV, read a part at a time so that other requests go on. */
export const exportTable = (sql: Sql, contest: Contest | undefined, screen: Screen, most = Infinity) =>
  Readable.from(textOf(sql, contest, screen, most))
