import type { FastifyInstance } from 'fastify'
import { serveBuilt } from '../http/files'

/** The page runs only the server's own files, talks only to the server, and stands in no one's frame. */
const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "connect-src 'self'",
  // A replay shows the picture that it is about to save.
  "img-src 'self' blob:",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
  "require-trusted-types-for 'script'",
].join('; ')

const HEADERS = {
  'content-security-policy': POLICY,
  'cross-origin-opener-policy': 'same-origin',
  'referrer-policy': 'same-origin',
}

/** The files of the owner's page. They hold nothing of any contest, and need no token. */
export async function serveOwnersPage(scope: FastifyInstance) {
  await serveBuilt(scope, 'admin', '/admin/', HEADERS)
  scope.get('/admin', (_, reply) => reply.sendFile('index.html'))
  // The page's addresses are relative, so it has only one of its own.
  scope.get('/admin/', (_, reply) => reply.redirect('../admin'))
}
