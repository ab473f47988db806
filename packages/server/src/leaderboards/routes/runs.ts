import type { FastifyRequest } from 'fastify'
import { z } from 'zod'
import { LARGE_BODY } from '../../http/app'
import { networkOf } from '../../http/limits'
import { readAs, Refusal } from '../../http/refusal'
import type { Services } from '../../server'
import { areReplaysOpen, chancesOf, RUN_LIFE_MS } from '../attempts'
import type { Judges } from '../judges'
import { alreadyFinished, findRun, finishRun, giveUpRun, issueRun, receiptOf, type FoundRun } from '../runs'
import { boardOf, callerOf, noGuests, playerOf } from './requests'

type ForRun = { Params: { id: string } }

const withReplay = z.object({ replay: z.string('must be text') }, 'The body must be a JSON object with a replay.')

export function addRunRoutes(services: Services, judges: Judges) {
  const { app, config, database } = services

  async function ownRunOf(request: FastifyRequest<ForRun>): Promise<FoundRun> {
    const player = await playerOf(services, request)
    const run = await findRun(database.read, request.params.id)
    if (run.player_id !== player.id) throw new Refusal(403, 'not-your-run', 'This run belongs to another player.')
    return run
  }

  async function mayWatch(run: FoundRun, callerId: string | undefined, now: number): Promise<boolean> {
    if (run.player_id === callerId) return true
    const board = config.boards.get(run.board)
    const chances = board && callerId ? await chancesOf(database.read, board, run.contest_id, callerId, now) : undefined
    return areReplaysOpen({ seed: run.shared_seed, ends_at: run.ends_at }, chances, now)
  }

  app.post<{ Params: { board: string } }>('/api/boards/:board/runs', async (request, reply) => {
    const player = await playerOf(services, request)
    const board = boardOf(services, request.params.board)
    if (player.kind === 'guest' && !config.guests) throw noGuests()
    const { run, isNew } = await database.write((sql) => issueRun(sql, board, player.id, Date.now()))
    return reply.code(isNew ? 201 : 200).send({ ...run, rules: board.rules })
  })

  app.post<ForRun>('/api/runs/:id', LARGE_BODY, async (request) => {
    const now = Date.now()
    const run = await ownRunOf(request)
    const { replay } = readAs(withReplay, request.body)
    if (run.replay === replay) return receiptOf(run)

    const isOpen = run.replay === null
    const elapsedMs = now - run.issued_at
    if (isOpen && elapsedMs >= RUN_LIFE_MS)
      throw new Refusal(422, 'run-expired', 'A run expires a day after its issue.')
    const claim = { replay, rules: JSON.parse(run.rules), seed: run.seed, elapsedMs }
    // A finished run is judged too, as this may be its own replay inside a link or with a line break.
    const result = await judges.judge(claim, networkOf(request.ip)).catch((error: unknown) => {
      throw !isOpen && error instanceof Refusal && error.status === 422 ? alreadyFinished() : error
    })
    return database.write((sql) => finishRun(sql, run, result, now))
  })

  app.delete<ForRun>('/api/runs/:id', async (request, reply) => {
    const run = await ownRunOf(request)
    await database.write((sql) => giveUpRun(sql, run))
    return reply.code(204).send()
  })

  app.get<ForRun>('/api/runs/:id/replay', async (request) => {
    const caller = await callerOf(services, request)
    const run = await findRun(database.read, request.params.id)
    if (run.replay === null) throw new Refusal(404, 'no-replay', 'This run has no result yet.')
    if (await mayWatch(run, caller?.id, Date.now())) return { replay: run.replay }
    throw new Refusal(403, 'replay-closed', 'This replay opens when the board is final, or you have no attempt left.')
  })
}
