const codeOf = (error: unknown) => String((error as { code?: unknown } | null)?.code)

const AWAY = 'The database is away.'

/** Codes of SQLite, PostgreSQL and the system. The first that fits decides. */
const CAUSES: [RegExp, string][] = [
  [/^(SQLITE_FULL|SQLITE_IOERR_SHMSIZE|53100|ENOSPC|EDQUOT)$/, 'The disk is full.'],
  [/^(SQLITE_READONLY.*|25006|EROFS)$/, 'The database is read-only.'],
  [/^(42501|EACCES)$/, 'The server has no permission to use its database.'],
  [/^(SQLITE_CORRUPT.*|SQLITE_NOTADB|XX00[12])$/, 'The database is damaged.'],
  [/^SQLITE_(IOERR|CANTOPEN)/, 'The disk cannot be read or written.'],
  [/^(SQLITE_BUSY.*|40\w{3}|55P03)$/, 'The database is locked by another user of it.'],
  // PostgreSQL's classes for a lost connection, a refused login, a lack of resources, a shutdown and a failing system.
  [/^(08|28|53|57|58)\w{3}$/, AWAY],
  [/^E(CONNREFUSED|CONNRESET|PIPE|TIMEDOUT|NOTFOUND|AI_AGAIN|HOSTUNREACH|NETUNREACH|NOENT)$/, AWAY],
]

/** The PostgreSQL client gives these no code. */
const AWAY_MESSAGE = /connection terminated|not queryable|timeout/i

/** A sentence on why the database cannot be used for now. There is none for an error that says that a query is wrong. */
export function causeOfOutage(error: unknown): string | undefined {
  if (!(error instanceof Error)) return undefined
  const known = CAUSES.find(([code]) => code.test(codeOf(error)))
  return known?.[1] ?? (AWAY_MESSAGE.test(error.message) ? AWAY : undefined)
}

export const isOutage = (error: unknown) => causeOfOutage(error) !== undefined
