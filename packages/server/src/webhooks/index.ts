import { Webhook as Signer } from 'standardwebhooks'
import { startChore } from '../database/chore'
import type { Webhook } from '../database/schema'
import { sweepHourly } from '../database/sweep'
import { NAME_COLUMNS } from '../names/screen'
import type { Services } from '../server'
import { isAnyDue, noteFailure, removeOld, takeDue } from './outbox'
import { post } from './post'

const AT_ONCE = 50
const ANSWER_WITHIN_MS = 10_000
const LEASE_MS = ANSWER_WITHIN_MS + 5000
const CHECK_EVERY_MS = 1000
/** Lets results gather, so that a busy server does not make two commits for each. */
const GATHER_MS = 100

/** Posts what is in the outbox. Gives the function that has it look at once, or null if there is no address to post to. */
export function startWebhooks(services: Omit<Services, 'webhooks'>): { wake(): void } | null {
  const { app, database, environment, metrics, names } = services
  const { BLOCKS_WEBHOOK_URL: url, BLOCKS_WEBHOOK_SECRET: secret } = environment
  sweepHourly(services, 'webhooks', removeOld)
  if (!url || !secret) return null
  const signer = new Signer(secret)
  let isFailing = false

  /** A player who has since deleted themselves has no name. */
  async function bodiesOf(due: Webhook[]): Promise<string[]> {
    const screen = await names.recent()
    const ids = due.map(({ player_id }) => player_id)
    const players = await database.read
      .selectFrom('players')
      .select(['id', ...NAME_COLUMNS])
      .where('id', 'in', ids)
      .execute()
    return due.map(({ player_id: id, data, created_at }) => {
      const known = players.find((player) => player.id === id)
      const player = { id, name: known?.name ?? null, shownAs: known ? screen.shownAs(known) : null }
      const timestamp = new Date(created_at).toISOString()
      return JSON.stringify({ type: 'run.finished', timestamp, data: { ...JSON.parse(data), player } })
    })
  }

  function signedHeaders(runId: string, body: string) {
    const [id, sentAt] = [`msg_${runId}`, new Date()]
    return {
      'webhook-id': id,
      'webhook-timestamp': String(Math.floor(sentAt.getTime() / 1000)),
      'webhook-signature': signer.sign(id, sentAt, body),
    }
  }

  function report(errors: (string | null)[]) {
    for (const error of errors) metrics.webhooks.inc({ outcome: error ? 'failed' : 'delivered' })
    const error = errors.find(Boolean)
    if (error && !isFailing) app.log.warn(`The webhook's receiver ${error}. It will be tried again.`)
    isFailing = Boolean(error)
  }

  const wake = startChore(app, 'Posting webhooks', CHECK_EVERY_MS, async (stopping) => {
    if (!(await isAnyDue(database.read, Date.now()))) return null
    const due = await database.write((sql) => takeDue(sql, AT_ONCE, LEASE_MS, Date.now()))
    if (!due.length) return GATHER_MS
    const bodies = await bodiesOf(due)
    const errors = await post(
      url,
      bodies.map((body, index) => ({ body, headers: signedHeaders(due[index]!.id, body) })),
      ANSWER_WITHIN_MS,
      stopping,
    )
    if (!stopping.aborted) report(errors)

    await database.write(async (sql) => {
      const delivered = due.filter((_, index) => !errors[index]).map(({ id }) => id)
      if (delivered.length) await sql.deleteFrom('outbox').where('id', 'in', delivered).execute()
      for (const [index, error] of errors.entries()) if (error) await noteFailure(sql, due[index]!, error, Date.now())
    })
    return due.length < AT_ONCE ? GATHER_MS : 0
  })
  return { wake }
}
