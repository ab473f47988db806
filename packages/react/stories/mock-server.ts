import { createGame, presets, type Rules } from '@blocks/core'
import { suggest } from '@blocks/core/bot'
import { encodeReplay, verifyReplay } from '@blocks/core/replay'

/** No such host can exist, so a request that the mock misses goes nowhere. */
export const MOCK_SERVER = 'https://scores.invalid'

const SEED = 'today'
const HOUR_MS = 3_600_000
const NAMES = ['Heron', 'Marmot 🧱', 'ねこ', 'Lynx', '<b>Otter</b>', 'צבי', 'A name as long as it gets', 'Wren']

export interface MockOptions {
  rules?: Rules
  attempts?: number
  guests?: boolean
  /** How many others have a result. */
  rivals?: number
}

function botReplay(rules: Rules) {
  const game = createGame({ rules, seed: SEED, record: true })
  while (!game.snapshot().over && game.snapshot().pieces < 20) {
    for (const action of suggest(game)?.actions ?? []) {
      game.act(action)
      game.advance(90)
    }
  }
  game.end()
  return encodeReplay(game)
}

const refuse = (status: number, code: string) => Response.json({ error: { code, message: code } }, { status })

/** A stand-in for a server with one daily board and one player, for stories and tests. */
export function createMockServer({ rules = presets.ultra(), attempts, guests = true, rivals = 24 }: MockOptions = {}) {
  const others = Array.from({ length: rivals }, (_, index) => ({
    name: NAMES[index % NAMES.length]!,
    score: Math.round(42_000 * 0.8 ** index),
    timeMs: 120_000,
    runId: `rival-${index}`,
  }))
  const mock = {
    isDown: false,
    name: undefined as string | undefined,
    issued: 0,
    openRunId: null as string | null,
    /** Each result that was entered, by its run. */
    replays: new Map<string, string>(),
    fetch: async (url: RequestInfo | URL, init: RequestInit = {}) => answer(new URL(String(url)), init),
  }

  function table(query: URLSearchParams, isKnown: boolean) {
    const isPast = query.get('period') === 'previous'
    const own = [...mock.replays].map(([runId, replay]) => {
      const { score, timeMs } = verifyReplay(replay, { rules, seed: SEED })
      return { name: mock.name!, score, timeMs, runId }
    })
    const best = isPast ? undefined : own.sort((a, b) => b.score - a.score)[0]
    const sorted = [...others, ...(best ? [best] : [])].sort((a, b) => b.score - a.score)
    const entries = sorted.map((entry, index) => ({ ...entry, rank: index + 1 }))
    const offset = Number(query.get('offset'))
    const attemptsLeft = attempts ? attempts - mock.issued : null
    const openRunId = attempts ? mock.openRunId : null
    const endsAt = new Date(Date.now() + 5.5 * HOUR_MS).toISOString()
    const periodName = isPast ? '2026-03-01' : '2026-03-02'
    return {
      board: { id: 'daily', mode: null, rules, race: !!rules.goalLines, period: 'day', periodName, endsAt, attempts },
      total: entries.length,
      entries: entries.slice(offset, offset + 10),
      you: isKnown ? entries.find(({ runId }) => runId === best?.runId) : undefined,
      player: isKnown ? { name: mock.name ?? 'Member', attemptsLeft, openRunId } : undefined,
      replaysOpen: isPast || (attemptsLeft === 0 && !openRunId),
      guests,
      now: new Date().toISOString(),
    }
  }

  function issue() {
    if (!attempts || !mock.openRunId) {
      if (mock.issued === attempts) return refuse(409, 'no-attempts-left')
      mock.openRunId = `run-${++mock.issued}`
    }
    return Response.json({ id: mock.openRunId, seed: SEED, rules })
  }

  function answer({ pathname, searchParams }: URL, { method = 'GET', headers, body }: RequestInit) {
    if (mock.isDown) throw new TypeError('Failed to fetch')
    const [, , kind, id = '', more] = pathname.split('/')
    const given = JSON.parse(String(body ?? '{}'))
    const token = new Headers(headers).get('authorization')
    if (token && token !== 'Bearer member' && !(token === 'Bearer guest' && mock.name)) return refuse(401, 'bad-token')

    if (kind === 'players') {
      if (method === 'DELETE') mock.replays.clear()
      else if ([...given.name].length > 24) return refuse(400, 'bad-request')
      mock.name = given.name
      return Response.json(method === 'POST' ? { token: 'guest' } : {})
    }
    if (kind === 'boards' && id !== 'daily') return refuse(404, 'no-such-board')
    if (kind === 'boards') return more ? issue() : Response.json(table(searchParams, !!token))
    if (more) return Response.json({ replay: mock.replays.get(id) ?? botReplay(rules) })
    if (id === mock.openRunId) mock.openRunId = null
    if (method === 'DELETE') return new Response(null, { status: 204 })
    mock.replays.set(id, given.replay)
    return Response.json({ rank: table(searchParams, true).you!.rank })
  }

  return mock
}

/** For a story's `beforeEach`: answers the requests to `MOCK_SERVER` until the story ends. */
export const withMockServer = (options?: MockOptions & { isDown?: boolean }) => () => {
  const mock = Object.assign(createMockServer(options), { isDown: !!options?.isDown })
  const realFetch = window.fetch
  window.fetch = (url, init) => (String(url).startsWith(MOCK_SERVER) ? mock.fetch : realFetch)(url, init)
  return () => void (window.fetch = realFetch)
}
