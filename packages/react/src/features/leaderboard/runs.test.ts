import { createGame } from '@blocks/core'
import { encodeReplay, restoreGame } from '@blocks/core/replay'
import fc from 'fast-check'
import { expect, it, vi } from 'vitest'
import { createMockServer, refuse } from '../../../stories/mock-server'
import { createSignal, together } from '../../base/signal'
import { createAttempt } from './attempt'
import { createClient } from './client'
import { openLedger } from './ledger'
import { isOpen, phaseOf } from './run'
import { attemptsOf, setAsideRunOf } from './state'
import { createVerdicts } from './verdicts'

const MINUTE_MS = 60_000
const HOUR_MS = 60 * MINUTE_MS

/** One player with two devices, on each of which several tabs come and go. All that happens is noted. */
function createWorld(options) {
  const server = createMockServer({ ...options, rivals: 1 })
  const pages = new Map()
  const told = []
  const shown = []
  /** By run: the replay of each game that was finished as a ranked one. */
  const finished = new Map()
  /** The finished runs of a page that closed while it knew that storage had no room for them. */
  const unstored = new Set()
  /** By run: the most pieces that any copy has placed. */
  const furthest = new Map()
  let wasEverFull = false

  vi.stubGlobal('fetch', async (url, init) => {
    const page = pages.get(new URL(url).origin)
    const { network } = page.device
    if (page.isClosed || network === 'offline') throw new TypeError('Failed to fetch')
    const failure = { busy: refuse(429, 'too-many', 20), failing: refuse(500, 'internal') }[network]
    const response = failure ?? (await server.fetch(url, init))
    if (network === 'loses answers' && init.method !== 'GET') throw new TypeError('Failed to fetch')
    const text = await response.text()
    return { ok: response.ok, status: response.status, headers: response.headers, json: async () => JSON.parse(text) }
  })

  function openPage(device, saved?) {
    const address = `https://page-${pages.size}.invalid`
    const page = { device, isClosed: false, game: createGame({ record: true }), heard: createSignal() }
    const book = {
      readStored: () => device.text && JSON.parse(device.text),
      write(entries) {
        const text = JSON.stringify(entries)
        if (page.isClosed || (device.isFull && text.length > (device.text?.length ?? 0))) return false
        device.text = text
        // As in a browser, the other tabs hear of it later.
        for (const other of device.tabs) if (other !== page) setTimeout(other.heard.emit, 1)
        return true
      },
      follow: page.heard.on,
    }
    const guest = { read: () => undefined, follow: () => () => {} }
    const client = createClient(address, 'daily', 'member', { ledger: openLedger(book), guest })
    const seat = (game, isRestored, abandoned?) => attempt.arrive((page.game = game), isRestored, abandoned)
    const attempt = createAttempt(client, {
      game: () => page.game,
      restore: (game) => seat(game, true),
      clear: () => seat(createGame({ record: true }), false),
    })
    const verdicts = createVerdicts(client, (verdict) => page.isClosed || told.push(verdict))
    pages.set(address, page)
    const stop = together(
      client.store.subscribe(() => page.isClosed || (attempt.check(), verdicts.tell(false))),
      verdicts.store.subscribe((now, before) => shown.push(...now.shown.filter((id) => !before.shown.includes(id)))),
      client.start(),
    )
    if (saved) seat(restoreGame(saved), true)
    const state = client.store.getState
    const status = () => page.game.snapshot().status

    return Object.assign(page, {
      save: () => (status() === 'paused' ? encodeReplay(page.game) : undefined),
      close() {
        for (const run of state().runs) if (state().unstored.includes(run.id) && !isOpen(run)) unstored.add(run.id)
        page.isClosed = true
        stop()
      },
      async begin() {
        const before = page.game
        seat(createGame({ record: true }), false, before)
        const run = await client.issue(attemptsOf(state()) > 0)
        const game = run && createGame({ rules: run.rules, seed: run.seed, record: true })
        if (game && attempt.deal(run.id, game)) seat(game, false)
      },
      /** Plays one more piece, and then pauses or ends. */
      play(ends) {
        attempt.check()
        const { game } = page
        const runId = state().seatedRunId
        if (!runId || status() === 'over') return
        game.start()
        game.resume()
        attempt.advance()
        if (page.game !== game) return
        game.advance(500)
        game.act('hardDrop')
        const { pieces } = game.snapshot()
        // Without room for the game, a reload can only go back to what was stored.
        if (!wasEverFull) expect(pieces, 'a run has one line of play').toBeGreaterThan(furthest.get(runId) ?? 0)
        furthest.set(runId, pieces)
        expect(finished.has(runId), 'a finished run is not played on').toBe(false)
        if (ends) game.end()
        else game.pause()
        if (!game.snapshot().over) return attempt.advance()
        attempt.end(game)
        finished.set(runId, { replay: encodeReplay(game), isInTime: Date.now() < server.expiresAt(runId) })
      },
      takeOver() {
        const run = setAsideRunOf(state())
        if (run?.line && status() !== 'paused') attempt.continueWith(run)
      },
      look() {
        verdicts.tell(true)
        verdicts.show()
      },
      isSettled: () => state().runs.every((run) => !['ended', 'judged'].includes(phaseOf(run))),
    })
  }

  const devices = [0, 1].map(() => ({ network: 'fine', isFull: false, text: undefined, tabs: [] }))
  for (const device of devices) device.tabs.push(openPage(device))

  async function happen([which, tab, what, detail]) {
    const device = devices[which]
    const index = tab % device.tabs.length
    const page = device.tabs[index]
    if (what === 'network') device.network = detail
    if (what === 'storage') wasEverFull = (device.isFull = detail) || wasEverFull
    if (what === 'wait') vi.setSystemTime(Date.now() + detail)
    if (what === 'change the board') server.edition++
    if (what === 'begin') await page.begin()
    if (what === 'play') page.play(detail)
    if (what === 'take over') page.takeOver()
    if (what === 'look') page.look()
    if (what === 'duplicate' && device.tabs.length < 3) device.tabs.push(openPage(device, page.save()))
    if (what === 'reload') {
      page.close()
      device.tabs[index] = openPage(device, page.save())
    }
    // At times the next thing happens before the other tabs have heard of this one.
    await vi.advanceTimersByTimeAsync(tab === 2 ? 0 : what === 'wait' ? MINUTE_MS : 2)
  }

  /** All is mended, and the player looks at every tab. */
  async function settle() {
    for (const device of devices) Object.assign(device, { network: 'fine', isFull: false })
    await vi.advanceTimersByTimeAsync(2 * MINUTE_MS)
    for (const device of devices) device.tabs.push(openPage(device))
    const tabs = devices.flatMap((device) => device.tabs)
    for (const page of tabs) {
      await vi.advanceTimersByTimeAsync(2)
      page.look()
    }
    await vi.advanceTimersByTimeAsync(2)
    expect(tabs.every((page) => page.isSettled())).toBe(true)
    for (const page of tabs) page.close()
  }

  return { server, told, shown, finished, unstored, happen, settle }
}

const happening = (weight, what, ...details) => ({
  weight,
  arbitrary: fc.tuple(
    fc.constantFrom(0, 0, 0, 1),
    fc.nat(2),
    fc.constant(what),
    fc.constantFrom(...details, ...(details.length ? [] : [null])),
  ),
})

const happenings = fc.oneof(
  happening(6, 'begin'),
  happening(12, 'play', false, true),
  happening(3, 'reload'),
  happening(2, 'duplicate'),
  happening(2, 'take over'),
  happening(2, 'look'),
  happening(4, 'network', 'fine', 'fine', 'fine', 'offline', 'busy', 'failing', 'loses answers'),
  happening(2, 'storage', false, true),
  happening(3, 'wait', MINUTE_MS, 5.5 * HOUR_MS, 11 * HOUR_MS, 48 * HOUR_MS, 200 * HOUR_MS),
  happening(1, 'change the board'),
)

const boards = fc.record({ attempts: fc.constantFrom(undefined, 1, 2), period: fc.constantFrom('day', 'all') })

it('ends every finished run in one verdict that is told and shown once, and destroys no result', async () => {
  const seen = new Set()
  const property = fc.asyncProperty(
    boards,
    fc.array(happenings, { minLength: 20, maxLength: 50 }),
    async (board, all) => {
      vi.useFakeTimers({ now: Date.UTC(2026, 2, 2, 18, 30) })
      vi.clearAllTimers()
      const { server, told, shown, finished, unstored, happen, settle } = createWorld(board)
      for (const one of all) await happen(one)
      await settle()

      for (const [runId, { replay, isInTime }] of finished) {
        const verdicts = told.filter((verdict) => verdict.runId === runId)
        expect(isInTime, 'a game that could not count is not played as ranked').toBe(true)
        const times = [verdicts.length, shown.filter((id) => id === runId).length]
        if (unstored.has(runId)) expect(Math.max(...times)).toBeLessThanOrEqual(1)
        else expect([runId, ...times]).toEqual([runId, 1, 1])
        if (!verdicts.length) continue
        const [{ counted, reason }] = verdicts
        expect(counted).toBe(server.replays.has(runId))
        expect([null, 'late', 'board-changed']).toContain(reason)
        if (reason !== 'late') expect(server.runs.get(runId).result.replay).toBe(replay)
        seen.add(reason)
      }
      expect(told.filter(({ runId }) => !finished.has(runId))).toEqual([])
      if (unstored.size) seen.add('unstored')
    },
  )
  await fc.assert(property, { seed: 19, numRuns: 200 })
  expect(seen).toEqual(new Set([null, 'late', 'board-changed', 'unstored']))
})
