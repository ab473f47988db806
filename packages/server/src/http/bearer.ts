import { createHash, timingSafeEqual } from 'node:crypto'
import type { FastifyRequest } from 'fastify'
import type { Environment } from '../config/environment'

export const bearerOf = (request: FastifyRequest) => /^bearer +(.+)$/i.exec(request.headers.authorization ?? '')?.[1]

const digest = (text: string) => createHash('sha256').update(text).digest()

/** The tokens are compared as hashes, in a time that tells nothing of the right one. */
export function isOwner(request: FastifyRequest, { BLOCKS_ADMIN_TOKEN }: Environment): boolean {
  const token = bearerOf(request)
  return Boolean(token && BLOCKS_ADMIN_TOKEN && timingSafeEqual(digest(token), digest(BLOCKS_ADMIN_TOKEN)))
}
