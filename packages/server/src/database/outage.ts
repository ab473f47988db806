const codeOf = (error: unknown) => String((error as { code?: unknown } | null)?.code)

const OUTAGE_CODES = [
  /^SQLITE_(BUSY|IOERR|FULL|CANTOPEN|READONLY)/,
  // PostgreSQL's classes for a lost connection, a transaction to try again, a lack of resources and a shutdown.
  /^(08|40|53|57)\w{3}$/,
  /^E(CONNREFUSED|CONNRESET|PIPE|TIMEDOUT|NOTFOUND|AI_AGAIN|HOSTUNREACH|NETUNREACH|NOENT)$/,
]

/** The PostgreSQL client gives these no code. */
const OUTAGE_MESSAGE = /connection terminated|not queryable|timeout/i

/** Whether an error says that the database is away for now, and not that a query is wrong. */
export const isOutage = (error: unknown) =>
  error instanceof Error &&
  (OUTAGE_CODES.some((code) => code.test(codeOf(error))) || OUTAGE_MESSAGE.test(error.message))
