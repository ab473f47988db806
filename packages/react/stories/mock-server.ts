import { createGame, presets, type Rules } from '@blocks/core'
import { suggest } from '@blocks/core/bot'
import { encodeReplay, verifyReplay } from '@blocks/core/replay'

/** No such host can exist, so a request that the mock misses goes nowhere. */
export const MOCK_SERVER = 'https://scores.invalid'

const SEED = 'today'
const HOUR_MS = 3_600_000
const DAY_MS = 24 * HOUR_MS
const GRACE_MS = HOUR_MS / 4
const NAMES = ['Heron', 'Marmot 🧱', 'ねこ', 'Lynx', '<b>Otter</b>', 'צבי', 'A name as long as it gets', 'Wren']

export interface MockOptions {
  rules?: Rules
  attempts?: number
  guests?: boolean
  /** How many others have a result. */
  rivals?: number
  /** By default it is a day, which ends five and a half hours after the first request. */
  period?: 'day' | 'all'
  /** More fields of the board, such as its `title`, `state` or `contact`. */
  board?: object
  /** More fields of the player, such as their `streak` or `shownAs`. */
  player?: object
  /** What every counted result earns, and why it is not more. */
  reward?: { text: string; code: string | null }
  rewardNote?: string
}

interface MockRun {
  readonly day: number
  readonly seed: string
  readonly tableId: string
  readonly issuedAt: number
  readonly claim?: string
  isGivenUp?: boolean
  result?: { replay: string; receipt: object }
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

export const refuse = (status: number, code: string, retryAfter?: number) =>
  Response.json(
    { error: { code, message: code } },
    { status, headers: retryAfter ? { 'retry-after': `${retryAfter}` } : {} },
  )

const dateText = (time: number) => new Date(time).toISOString()

/** A stand-in for a server with one board and one player, for stories and tests. */
export function createMockServer(options: MockOptions = {}) {
  const { rules = presets.ultra(), attempts, guests = true, rivals = 24, period = 'day', reward = null } = options
  const others = Array.from({ length: rivals }, (_, index) => ({
    name: NAMES[index % NAMES.length]!,
    score: Math.round(42_000 * 0.8 ** index),
    timeMs: 120_000,
    runId: `rival-${index}`,
  }))
  const runs = new Map<string, MockRun>()
  let firstMidnight: number | undefined
  const mock = {
    isDown: false,
    /** Answers a request in the server's place, if it gives anything. */
    intercept: undefined as ((method: string, path: string) => Response | false) | undefined,
    name: undefined as string | undefined,
    contact: undefined as object | undefined,
    /** Another starts a new table, as a change of the board's rules does. */
    edition: 1,
    issued: 0,
    others,
    runs,
    /** Each result that counted, by its run. */
    replays: new Map<string, string>(),
    expiresAt: (id: string) => expiresAt(runs.get(id)!),
    get openRunId() {
      return openRuns().at(-1)?.[0] ?? null
    },
    fetch: async (url: RequestInfo | URL, init: RequestInit = {}) => answer(new URL(String(url)), init),
  }

  const endOf = (day: number) => (firstMidnight ??= Date.now() + 5.5 * HOUR_MS) + day * DAY_MS
  const today = () => (period === 'all' ? 0 : Math.floor((Date.now() - endOf(-1)) / DAY_MS))
  const tableIdOf = (day: number) => `${day}/${mock.edition}`
  const runsOf = (day: number) => [...runs].filter(([, run]) => run.tableId === tableIdOf(day))
  const expiresAt = (run: MockRun) => (period === 'all' ? run.issuedAt + 7 * DAY_MS : endOf(run.day) + GRACE_MS)
  const openRuns = () =>
    runsOf(today()).filter(([, run]) => !run.result && !run.isGivenUp && Date.now() < expiresAt(run))
  const calendarOf = (day: number) => ({
    tableId: tableIdOf(day),
    periodName: period === 'all' ? 'all' : dateText(Date.UTC(2026, 2, 2 + day)).slice(0, 10),
    endsAt: period === 'all' ? null : dateText(endOf(day)),
  })

  function entriesOf(day: number) {
    const own = runsOf(day).flatMap(([runId, { seed }]) => {
      const replay = mock.replays.get(runId)
      if (!replay) return []
      const { score, timeMs } = verifyReplay(replay, { rules, seed })
      return { name: mock.name!, score, timeMs, runId }
    })
    const best = own.sort((a, b) => b.score - a.score).slice(0, 1)
    const entries = [...others, ...best]
      .sort((a, b) => b.score - a.score)
      .map((entry, index) => ({ ...entry, rank: index + 1 }))
    return { entries, you: entries.find(({ runId }) => runId === best[0]?.runId) }
  }

  function table(query: URLSearchParams, isKnown: boolean) {
    const isPast = query.get('period') === 'previous'
    const day = today() - Number(isPast)
    const { entries, you } = entriesOf(day)
    const offset = Number(query.get('offset'))
    const attemptsLeft = attempts ? attempts - runsOf(day).length : null
    const openRunId = attempts ? mock.openRunId : null
    const rewards = reward && mock.replays.size ? [reward] : []
    const player = { name: mock.name ?? 'Member', attemptsLeft, openRunId, rewards, hasContact: !!mock.contact }
    const board = { id: 'daily', mode: null, rules, race: !!rules.goalLines, period, attempts, ...calendarOf(day) }
    return {
      board: { ...board, seeds: period === 'all' ? 'each' : 'shared', ...options.board },
      total: entries.length,
      entries: entries.slice(offset, offset + 10),
      ...(isKnown && { you, player: { ...player, ...options.player } }),
      replaysOpen: isPast || period === 'all',
      guests,
      now: dateText(Date.now()),
    }
  }

  function issue(claim: string | undefined) {
    const day = today()
    let found = openRuns().find(([, run]) => run.claim === claim)
    if (!found) {
      if (runsOf(day).length === attempts) return refuse(409, 'no-attempts-left')
      const id = `run-${++mock.issued}`
      const seed = period === 'all' ? id : day ? `day ${day}` : SEED
      found = [id, { day, seed, claim, tableId: tableIdOf(day), issuedAt: Date.now() }]
      runs.set(...found)
    }
    const [id, run] = found
    const times = { expiresAt: dateText(expiresAt(run)), now: dateText(Date.now()) }
    return Response.json({ id, seed: run.seed, rules, ...calendarOf(day), ...times })
  }

  function finish(id: string, run: MockRun, replay: string) {
    if (run.result)
      return run.result.replay === replay ? Response.json(run.result.receipt) : refuse(409, 'already-finished')
    if (Date.now() >= run.issuedAt + 7 * DAY_MS) return refuse(422, 'run-expired')
    const { score, lines, timeMs } = verifyReplay(replay, { rules, seed: run.seed })
    const isLate = Date.now() >= expiresAt(run)
    const reason = isLate ? 'late' : run.tableId === tableIdOf(run.day) ? null : 'board-changed'
    if (!reason) mock.replays.set(id, replay)
    const earned = reason ? {} : { rank: entriesOf(run.day).you!.rank, reward, rewardNote: options.rewardNote }
    run.result = { replay, receipt: { score, lines, timeMs, reason, rank: null, reward: null, ...earned } }
    return Response.json(run.result.receipt)
  }

  function answer({ pathname, searchParams }: URL, { method = 'GET', headers, body }: RequestInit) {
    if (mock.isDown) throw new TypeError('Failed to fetch')
    const intercepted = mock.intercept?.(method, pathname)
    if (intercepted) return intercepted
    const [, , kind, id = '', more] = pathname.split('/')
    const given = JSON.parse(String(body ?? '{}'))
    const token = new Headers(headers).get('authorization')
    const done = new Response(null, { status: 204 })
    if (token && token !== 'Bearer member' && !(token === 'Bearer guest' && mock.name)) return refuse(401, 'bad-token')

    if (kind === 'players') {
      if (method === 'DELETE') mock.replays.clear()
      else if ([...given.name].length > 24) return refuse(400, 'bad-request')
      mock.name = given.name
      return Response.json(method === 'POST' ? { token: 'guest' } : {})
    }
    if (kind === 'boards' && id !== 'daily') return refuse(404, 'no-such-board')
    if (more === 'contact') {
      mock.contact = method === 'PUT' ? given : undefined
      return done
    }
    if (kind === 'boards') return more ? issue(given.claim) : Response.json(table(searchParams, !!token))
    if (more) return Response.json({ replay: mock.replays.get(id) ?? botReplay(rules) })
    const run = runs.get(id)
    if (!run || run.isGivenUp) return refuse(404, 'no-such-run')
    if (method === 'POST') return finish(id, run, given.replay)
    if (run.result) return refuse(409, 'already-finished')
    run.isGivenUp = true
    return done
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
