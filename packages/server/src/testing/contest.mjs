import { once } from 'node:events'
import { createServer } from 'node:http'
import { text } from 'node:stream/consumers'
import { Webhook } from 'standardwebhooks'
import { expect, onTestFinished } from 'vitest'
import { loadRelease } from './released.mjs'
import { playerAt } from './suite.mjs'

export const OWNER_TOKEN = 'a-long-token-of-the-owner'
const SECRET = `whsec_${Buffer.from('a secret that only tests use').toString('base64')}`

/** The variables of a store that holds what 0.1.0 left, so that a contest on it also tries the migration. */
export async function upgradedStore(store, more) {
  const env = await store.fresh()
  await loadRelease(env)
  return { ...env, BLOCKS_ADMIN_TOKEN: OWNER_TOKEN, ...more }
}

/** What the owner does. `ask` gives the status too; the others expect success, and give the body. */
export function ownerAt(program) {
  const ask = (method, path, body) => program.ask(method, `/api/admin${path}`, { token: OWNER_TOKEN, body })
  const succeed = (method) => async (path, body) => {
    const answer = await ask(method, path, body)
    expect(answer.status, JSON.stringify(answer.body)).toBeLessThan(300)
    return answer.body
  }
  const [get, post, put, remove] = ['GET', 'POST', 'PUT', 'DELETE'].map(succeed)
  const siteUser = async (userId, name = 'User') => playerAt(program, await post('/players', { userId, name }))
  return { ask, get, post, put, remove, siteUser }
}

/** A host's receiver on loopback, until the test ends. It checks each post with the stock library, and answers by `mood`. */
export async function startReceiver() {
  const receiver = { mood: 'well', heard: [], taken: [] }
  const server = createServer(async (request, response) => {
    const body = await text(request).catch(() => null)
    if (body === null) return
    const message = { id: request.headers['webhook-id'], ...new Webhook(SECRET).verify(body, request.headers) }
    receiver.heard.push(message)
    if (receiver.mood === 'silent') return
    if (receiver.mood === 'well') receiver.taken.push(message)
    response.writeHead(receiver.mood === 'well' ? 204 : 500).end()
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const { port } = server.address()
  const goDown = () => server.close().closeAllConnections()
  onTestFinished(goDown)
  return Object.assign(receiver, {
    env: { BLOCKS_WEBHOOK_URL: `http://127.0.0.1:${port}/hook`, BLOCKS_WEBHOOK_SECRET: SECRET },
    goDown,
    comeBack: () => once(server.listen(port, '127.0.0.1'), 'listening'),
  })
}
