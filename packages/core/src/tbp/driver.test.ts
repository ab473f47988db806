import { expect, test } from 'vitest'
import { botDriver } from '../bot/index'
import { createMatch, encodeMatch, verifyMatch, versusRules } from '../match/index'
import { serveBot, tbpDriver } from './index'
import { pipe } from './testing/pipe'

const rules = versusRules({ kicks: 'srs', halfTurns: false })

function startMatch(driver, opponent = {}, changes = {}) {
  const players = [{ driver }, opponent]
  const match = createMatch({ rules: { ...rules, ...changes }, seed: 'protocol', record: true, players })
  match.start()
  return match
}

const flat = (type, x, y = 0, spin = 'none') => ({ location: { type, orientation: 'north', x, y }, spin })

/** A bot that keeps to the protocol, but for the answers given. Each gets the last `start` message and the pipe. */
function mock(answers, options) {
  const ends = pipe()
  let position
  const all = { rules: () => ({ type: 'ready' }), ...answers }
  ends.back.listen((message) => {
    if (message.type === 'start') position = message
    for (const answer of [all[message.type]?.(position, ends) ?? []].flat()) ends.back.send(answer)
  })
  const forfeits = []
  const driver = tbpDriver(ends.front, { onForfeit: (forfeit) => forfeits.push(forfeit), ...options })
  ends.back.send({ type: 'info', name: 'Mock', version: '1', author: '', features: ['telepathy'] })
  return { driver, forfeits, log: ends.log }
}

const suggesting = (movesFor) => ({ suggest: ({ queue }) => ({ type: 'suggestion', moves: movesFor(queue) }) })

test('our two ends play two matches on one connection, starting anew only when garbage rises', async () => {
  const { front, back, log } = pipe()
  const served = serveBot(back, { nodes: 1000 })
  const driver = tbpDriver(front, { pieceMs: 400, onForfeit: ({ message }) => expect.fail(message) })
  let rises = 0
  for (const level of [8, 1]) {
    const match = startMatch(driver, { driver: botDriver({ level }) })
    match.games[0].on(({ type }) => type === 'garbage' && rises++)
    await match.advanceAsync(40_000)
    match.games[1].end()
    expect(verifyMatch(encodeMatch(match), { rules }).winner).toBe(0)
    expect(match.games[0].snapshot().pieces).toBe(Math.floor(match.snapshot().timeMs / 400))
  }
  driver.quit()
  await served
  const types = log.map(({ type }) => type).join(' ')
  expect(types).toMatch(/^rules (start( suggest( play( new_piece){1,2})?)* stop )+quit$/)
  expect(rises).toBeGreaterThan(0)
  expect(types.match(/start/g).length).toBe(2 + rises)
})

test('the start message has the position, and what is left in the bag', async () => {
  const { driver, log } = mock(suggesting(() => []))
  const match = startMatch(driver)
  const { active, next } = match.games[0].snapshot()
  await match.advanceAsync(1000)
  const queue = [active.kind, ...next]
  expect(log.slice(0, 2)).toEqual([
    { type: 'rules', randomizer: 'seven_bag' },
    {
      type: 'start',
      hold: null,
      queue,
      combo: 0,
      back_to_back: false,
      board: Array(40).fill(Array(10).fill(null)),
      randomizer: { type: 'seven_bag', bag_state: [...'IJLOSTZ'].filter((kind) => !queue.includes(kind)) },
    },
  ])
})

test('the first legal move is played, with a hold if it needs one, and whatever is unknown is ignored', async () => {
  const { driver, forfeits, log } = mock({
    suggest: ({ queue }) => [
      { type: 'chat' },
      null,
      { type: 'suggestion', mood: 1, moves: ['x', flat(queue[0], 4, 9), { ...flat(queue[1], 1), score: 3 }] },
    ],
  })
  const match = startMatch(driver)
  const { active, next } = match.games[0].snapshot()
  await match.advanceAsync(510)
  expect(match.games[0].snapshot()).toMatchObject({ pieces: 1, hold: active.kind })
  expect(log.find(({ type }) => type === 'play').move).toEqual(flat(next[0], 1))
  expect(forfeits).toEqual([])
})

test.each([
  ['a move in the air', suggesting(([kind]) => [flat(kind, 4, 9)]), 'illegal-move', /first was .*"y":9/],
  ['a piece that it does not have', suggesting((queue) => [flat(queue[3], 4)]), 'illegal-move', /no legal move/],
  ['a spin that is none', suggesting(([kind]) => [flat(kind, 4, 0, 'full')]), 'illegal-move', /"full"/],
  ['no moves', suggesting(() => undefined), 'illegal-move', /empty/],
  ['an exit', { suggest: (_, ends) => ends.closeBack('exit code 3') }, 'exited', /exit code 3/],
  ['an error', { rules: () => ({ type: 'error', reason: 'unsupported_rules' }) }, 'refused', /unsupported_rules/],
])('%s forfeits, with a reason', async (_, answers, reason, message) => {
  const { driver, forfeits } = mock(answers)
  const match = startMatch(driver)
  await match.advanceAsync(5000)
  expect(match.snapshot()).toMatchObject({ status: 'over', winner: 1 })
  expect(forfeits).toEqual([{ reason, message: expect.stringMatching(message) }])
})

test('a bot that stalls forfeits, and every later match too', async () => {
  const forfeits = []
  const silent = { send() {}, listen: (say) => [{ type: 'info' }].forEach(say) }
  const driver = tbpDriver(silent, { patienceMs: 20, onForfeit: (forfeit) => forfeits.push(forfeit) })
  for (let round = 0; round < 2; round++) {
    const match = startMatch(driver)
    await match.advanceAsync(5000)
    expect(match.snapshot().winner).toBe(1)
  }
  expect(forfeits).toEqual(Array(2).fill({ reason: 'stalled', message: 'The bot sent no ready within 20 ms.' }))
})

test('rules that the protocol cannot tell of, a second seat and bad arguments are refused', async () => {
  const { driver } = mock(suggesting(([kind]) => [flat(kind, 4)]))
  expect(() => startMatch(driver, {}, { width: 12 })).toThrow('rules.width must be 10')
  await expect(startMatch(driver, { driver }).advanceAsync(1000)).rejects.toThrow('one seat at a time')
  expect(() => tbpDriver({})).toThrow('connection must be an object with send and listen')
  expect(() => tbpDriver(pipe().front, { pieceMs: 0 })).toThrow('pieceMs must be')
})
