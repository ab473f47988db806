import { createGame } from '@blocks/core'
import { asTable } from '../../storage/entries'
import { playerOf } from '../../storage/player'
import type { Shelf } from '../../storage/shelf'
import type { Board } from './api'

const DAY_MS = 86_400_000
/** The server forgets an unfinished run after this long. */
const KEPT_MS = 7 * DAY_MS

/** A run that the server issued, until the server has its result. */
export interface Run {
  readonly id: string
  /** Whose it is, as several people may use one browser. */
  readonly player: string
  readonly board: string
  readonly seed: string
  readonly issuedAt: number
  readonly isBegun?: boolean
  /** Once the game has ended: its replay, or null if it cannot count. */
  readonly replay?: string | null
}

interface Account {
  /** A guest's. That of a site's user is never stored. */
  readonly token?: string
  readonly runs: readonly Run[]
  /** As last seen, so that a game can go on while the server is down. */
  readonly boards: Readonly<Record<string, Board>>
}

/** Throws for rules that this version cannot play. */
export const checkBoard = (board: Board): Board => ({ ...board, rules: createGame({ rules: board.rules }).rules })

export const isOpen = (run: Run) => run.replay === undefined && Date.now() - run.issuedAt < DAY_MS

export { playerOf }

function parse({ runs, boards }: Account): Account {
  Object.values(asTable(boards)).forEach(checkBoard)
  return { runs: runs.filter((run) => Date.now() - run.issuedAt < KEPT_MS), boards }
}

/** All that a browser keeps for one server. Each change reads it afresh, as other tabs change it too. */
export function openAccount(shelf: Shelf, address: string) {
  const slot = shelf.open({ name: `server:${address}`, worth: 'vital', backup: false, parse })
  const parseGuest = ({ token }: { token: string }) => token.trim()
  const guest = shelf.open({ name: `guest:${address}`, worth: 'vital', backup: 'key', parse: parseGuest })
  const readRuns = (): Account => slot.read() ?? { runs: [], boards: {} }
  const read = (): Account => ({ ...readRuns(), token: guest.read() })
  const change = (changes: Partial<Account>) => void slot.write({ ...readRuns(), ...changes })
  const without = (id: string) => read().runs.filter((run) => run.id !== id)
  return {
    read,
    setToken: (token: string) => void guest.write({ token }),
    keepBoard: (board: Board) => change({ boards: { ...read().boards, [board.id]: board } }),
    keepRun: (run: Run) => change({ runs: [...without(run.id), run].sort((a, b) => a.issuedAt - b.issuedAt) }),
    dropRun: (id: string) => change({ runs: without(id) }),
    forgetGuest() {
      const { token, runs } = read()
      guest.write(null)
      change({ runs: runs.filter((run) => run.player !== playerOf(token)) })
    },
  }
}
