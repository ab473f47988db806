import type { FastifyRequest } from 'fastify'
import { z } from 'zod'
import { REPLAY_BODY_BYTES } from '../../http/bodies'
import { networkOf } from '../../http/limits'
import { readAs, Refusal } from '../../http/refusal'
import { NAME_COLUMNS } from '../../names/screen'
import type { Services } from '../../server'
import { areReplaysOpen, chancesOf, RUN_LIFE_MS } from '../attempts'
import { endOf, finalAt, isFinal, isTableOf } from '../contests'
import type { Result } from '../judge'
import type { Judges } from '../judges'
import type { Player } from '../players'
import { enterResult, receiptOf } from '../results'
import { alreadyFinished, findRun, giveUpRun, issueRun, noSuchRun, type FoundRun } from '../runs'
import { boardOf, callerOf, dateText, noGuests, playerOf } from './requests'

type ForRun = { Params: { id: string } }

const withReplay = z.object({ replay: z.string('must be text') }, 'The body must be a JSON object with a replay.')
const withClaim = z
  .object({
    claim: z
      .string()
      .regex(/^[ -~]{1,64}$/, 'must be 1 to 64 characters of ASCII')
      .optional(),
  })
  .nullish()

export function addRunRoutes(services: Services, judges: Judges) {
  const { app, boards, config, database, examiner, metrics, names, webhooks } = services

  async function ownRunOf(request: FastifyRequest<ForRun>) {
    const player = await playerOf(services, request)
    const run = await findRun(database.read, request.params.id)
    if (run.player_id !== player.id) throw new Refusal(403, 'not-your-run', 'This run belongs to another player.')
    return { player, run }
  }

  async function mayWatch(run: FoundRun, callerId: string | undefined, now: number): Promise<boolean> {
    if (run.player_id === callerId) return true
    const board = (await boards.recent()).byId.get(run.board)
    const chances = board && callerId ? await chancesOf(database.read, board, run.contest_id, callerId, now) : undefined
    const table = {
      isShared: run.shared_seed !== null,
      isFinal: isFinal(endOf(board, run.ends_at), now),
      guests: config.guests,
    }
    return areReplaysOpen(table, chances)
  }

  /** A verdict stands for good, so one that the owner's last second of changes could alter waits for them. */
  async function presentBoardOf(run: FoundRun, now: number) {
    const board = config.boards.get(run.board) ?? (await boards.recent()).byId.get(run.board)
    const isPlain = board && isTableOf(board, run) && !board.rewards.length && !isFinal(board.closesAt, now)
    return isPlain || config.boards.has(run.board) ? board : (await boards.latest()).byId.get(run.board)
  }

  async function enter(run: FoundRun, result: Result, { kind }: Player, network: string, now: number) {
    const board = await presentBoardOf(run, now)
    const allowance = kind === 'guest' ? { network, codesPerDay: config.limits.codesPerDay } : null
    const circumstances = { kind: database.kind, board, allowance, tellsHost: webhooks !== null, now }
    try {
      const receipt = await database.write((sql) => enterResult(sql, run, result, circumstances))
      metrics.results.inc({ board: run.board, outcome: receipt.reason ?? 'counted' })
      webhooks?.wake()
      examiner.wake()
      return receipt
    } catch (error) {
      if (!(error instanceof Refusal) || error.code !== 'already-finished') throw error
      // Another request has finished the run, perhaps while this replay was being played.
      const earlier = await findRun(database.read, run.id)
      if (earlier.replay !== result.replay) throw error
      return receiptOf(earlier)
    }
  }

  app.post<{ Params: { board: string } }>('/api/boards/:board/runs', async (request, reply) => {
    const player = await playerOf(services, request)
    const board = await boardOf(services, request.params.board)
    const claim = readAs(withClaim, request.body)?.claim ?? null
    if (player.kind === 'guest' && !config.guests) throw noGuests()
    const { run, contest, isNew } = await database.write((sql) => issueRun(sql, board, player.id, claim, Date.now()))
    const endsAt = endOf(board, contest.ends_at)
    return reply.code(isNew ? 201 : 200).send({
      ...{ id: run.id, seed: run.seed, rules: board.rules, tableId: contest.id, periodName: contest.period },
      endsAt: dateText(endsAt),
      expiresAt: dateText(Math.min(finalAt(endsAt), run.issued_at + RUN_LIFE_MS)),
      now: dateText(isNew ? run.issued_at : Date.now()),
    })
  })

  // Without a player's token the body is not read.
  const onRequest = async (request: FastifyRequest) => void (await playerOf(services, request))

  app.post<ForRun>('/api/runs/:id', { bodyLimit: REPLAY_BODY_BYTES, onRequest }, async (request) => {
    const now = Date.now()
    const { player, run } = await ownRunOf(request)
    const { replay } = readAs(withReplay, request.body)
    if (run.replay === replay) return receiptOf(run)

    const isOpen = run.replay === null
    const elapsedMs = now - run.issued_at
    if (isOpen && elapsedMs >= RUN_LIFE_MS)
      throw new Refusal(422, 'run-expired', 'A run expires a week after its issue.')
    const claim = { replay, rules: JSON.parse(run.rules), seed: run.seed, elapsedMs }
    const network = networkOf(request.ip)
    // A finished run is judged too, as this may be its own replay inside a link or with a line break.
    const result = await judges.judge(claim, network).catch((error: unknown) => {
      if (!(error instanceof Refusal) || error.status !== 422) throw error
      metrics.results.inc({ board: run.board, outcome: error.code })
      throw isOpen ? error : alreadyFinished()
    })
    return enter(run, result, player, network, now)
  })

  app.delete<ForRun>('/api/runs/:id', async (request, reply) => {
    const { run } = await ownRunOf(request)
    await database.write((sql) => giveUpRun(sql, run))
    return reply.code(204).send()
  })

  app.get<ForRun>('/api/runs/:id/replay', async (request) => {
    const caller = await callerOf(services, request)
    const run = await findRun(database.read, request.params.id)
    const { replay, score, lines, time_ms: timeMs, player_id } = run
    if (replay === null) throw new Refusal(404, 'no-replay', 'This run has no result yet.')
    if (!(await mayWatch(run, caller?.id, Date.now()))) {
      const orElse = config.guests ? '' : ', or you have no attempt left'
      throw new Refusal(403, 'replay-closed', `This replay opens when its table is final${orElse}.`)
    }
    const player = await database.read
      .selectFrom('players')
      .select(['id', ...NAME_COLUMNS])
      .where('id', '=', player_id)
      .executeTakeFirst()
    if (!player) throw noSuchRun()
    return { replay, name: (await names.recent()).shownAs(player), score, lines, timeMs }
  })
}
