import { asObject } from '../../storage/entries'
import type { Shelf } from '../../storage/shelf'
import { openLedger, type Entries } from './ledger'
import { isOpen, type Run } from './run'

const GRACE_MS = 15 * 60_000
const WEEK_MS = 7 * 86_400_000

/** An earlier version did not note until when a run counts. Its board, as it was last seen, tells. */
function withDeadline(run: Run, { boards }: Entries): Run {
  if (run.expiresAt || !isOpen(run)) return run
  const endsAt = boards[run.board]?.endsAt
  return { ...run, expiresAt: Math.min(run.issuedAt + WEEK_MS, endsAt ? Date.parse(endsAt) + GRACE_MS : Infinity) }
}

function parse(entries: Entries): Entries {
  asObject(entries.boards)
  return { ...entries, runs: entries.runs.map((run) => withDeadline(run, entries)) }
}

export type Account = ReturnType<typeof openAccount>

/** All that a browser keeps of one player for one server. */
export function openAccount(shelf: Shelf, address: string) {
  // Runs stay out of the backup, as an old file would give an attempt a second line of play.
  const { readStored, write, follow } = shelf.open({ name: `server:${address}`, parse, worth: 'vital', backup: false })
  return {
    ledger: openLedger({ readStored, write, follow }),
    /** A guest's key. The token of a site's user is never stored. */
    guest: shelf.open({
      name: `guest:${address}`,
      parse: ({ token }: { token: string }) => ({ token: token.trim() }),
      worth: 'vital',
      backup: 'key',
    }),
  }
}
