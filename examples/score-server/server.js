import { readFile } from 'node:fs/promises'
import { createServer } from 'node:http'
import { createRequire } from 'node:module'
import { createContest } from './contest.js'
import { Refusal } from './refusal.js'

/** Two minutes of fast play take a few thousand characters. A small limit also bounds the work of checking. */
const MAX_BODY_BYTES = 64_000

const json = (value, status = 200) => ({ status, type: 'application/json', body: JSON.stringify(value) })
const script = (body) => ({ type: 'text/javascript', body })
const readOwnFile = (name) => readFile(new URL(name, import.meta.url), 'utf8')

function readBody(request) {
  return new Promise((resolve, reject) => {
    const chunks = []
    let size = 0
    request.on('data', (chunk) => {
      size += chunk.length
      if (size <= MAX_BODY_BYTES) chunks.push(chunk)
      else reject(new Refusal(413, `The body must be at most ${MAX_BODY_BYTES} bytes.`))
    })
    request.on('end', () => resolve(new TextDecoder().decode(Buffer.concat(chunks))))
    request.on('error', () => reject(new Refusal(400, 'The body was cut off.')))
  })
}

async function readEntry(request) {
  const body = await readBody(request)
  try {
    const { name, seed, replay } = JSON.parse(body)
    return { name, seed, replay }
  } catch {
    throw new Refusal(400, 'The body must be a JSON object with name, seed and replay.')
  }
}

async function readWidget(path) {
  try {
    return await readFile(path ?? createRequire(import.meta.url).resolve('@blocks/embed/blocks-game.js'))
  } catch (error) {
    if (error.code !== 'ENOENT' && error.code !== 'MODULE_NOT_FOUND') throw error
    throw new Refusal(503, 'blocks-game.js is not built; run `pnpm build`.')
  }
}

function answerTo(error) {
  if (error instanceof Refusal) return json({ error: error.message }, error.status)
  console.error(error)
  return json({ error: 'The server failed.' }, 500)
}

/** An HTTP server that is not yet listening. `widgetPath` serves a `blocks-game.js` other than the package's. */
export function createScoreServer({ widgetPath } = {}) {
  const contest = createContest()
  const routes = {
    'GET /': async () => ({
      type: 'text/html',
      body: (await readOwnFile('page.html')).replace('{{seed}}', contest.newSeed()),
    }),
    'GET /page.js': async () => script(await readOwnFile('page.js')),
    'GET /blocks-game.js': async () => script(await readWidget(widgetPath)),
    'POST /seeds': async () => json({ seed: contest.newSeed() }, 201),
    'GET /scores': async () => json(contest.best()),
    'POST /scores': async (request) => json(contest.enter(await readEntry(request)), 201),
  }
  const notFound = async () => json({ error: `The routes are ${Object.keys(routes).join(', ')}.` }, 404)

  return createServer(async (request, response) => {
    const route = routes[`${request.method} ${request.url.split('?')[0]}`] ?? notFound
    const { status = 200, type, body } = await route(request).catch(answerTo)
    response.writeHead(status, {
      'content-type': `${type}; charset=utf-8`,
      'cache-control': 'no-store',
      'x-content-type-options': 'nosniff',
    })
    response.end(body)
  })
}
