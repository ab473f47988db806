import type { Readable } from 'node:stream'
import type { FastifyReply, FastifyRequest } from 'fastify'
import { z } from 'zod'
import { count } from '../leaderboards/routes/requests'
import type { OwnerRoutes } from './api'

export type OwnerRequest = FastifyRequest<{ Params: { id: string; board: string } }>

/** Text is streamed. */
type AnswerOf<Route> = Route extends { answer: infer Answer } ? (Answer extends string ? Readable : Answer) : void

/** A function for each route of `api.ts`, which gives what that file promises. */
export type Handlers = {
  [Name in keyof OwnerRoutes]: (request: OwnerRequest, reply: FastifyReply) => Promise<AnswerOf<OwnerRoutes[Name]>>
}

const MAX_PAGE = 100

export const paging = z.object({ offset: count(0), limit: count(50).transform((limit) => Math.min(limit, MAX_PAGE)) })
