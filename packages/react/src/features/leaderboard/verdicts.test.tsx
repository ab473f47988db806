import { BlocksGame, GameProvider, Leaderboard, Screens, Toolbar, Well } from '@blocks/react'
import { leaderboard } from '@blocks/react/features'
import { cleanup, fireEvent } from '@testing-library/react'
import { StrictMode } from 'react'
import { describe, expect, it, vi } from 'vitest'
import { MOCK_SERVER, refuse } from '../../../stories/mock-server'
import {
  all,
  button,
  click,
  dialog,
  fakeViewport,
  hasButton,
  kindsIn,
  mount,
  overlay,
  part,
  show,
  status,
  tap,
  wait,
} from '../../testing/page'
import released from '../../testing/fixtures/browser-96a8712.json'
import { fillStorage, store, stored } from '../../testing/storage'
import {
  BOARD,
  finish,
  joinAndPlay,
  line,
  MEMBER,
  open,
  openTable,
  pass,
  playOnePiece,
  reload,
  rows,
  serve,
  servePlayers,
  sleep,
} from './testing/board'

const MINUTE = 60_000
const HOUR = 60 * MINUTE
const card = () => overlay().textContent
const sent = (mock, method) =>
  mock.requests.filter((request) => request.method === method && /api\/runs/.test(request.url))

/** Closes the page, and opens it again in a new tab this much later. */
function visitAfter(ms, props?) {
  cleanup()
  sessionStorage.clear()
  vi.setSystemTime(Date.now() + ms)
  return open({ ...MEMBER, ...props })
}

async function finishOffline(mock, props?) {
  const page = await open({ ...MEMBER, ...props })
  await playOnePiece()
  mock.isDown = true
  await finish(page)
  return page
}

describe('a game that is paused overnight', () => {
  it.each([
    ['a page that stayed open', () => sleep(11 * HOUR)],
    ['a new visit', () => visitAfter(11 * HOUR)],
  ])('gives way to today’s challenge in %s, and can be finished unranked', async (_, comeBack) => {
    const mock = serve({ attempts: 1 })
    const first = await open(MEMBER)
    await playOnePiece()
    tap('P')
    const page = (await comeBack()) ?? first
    expect([status(), line()]).toEqual(['ready', 'Ranked'])
    expect(card()).toMatch(/You have 1 attempt.*Your paused game can no longer be ranked/)
    click('Finish it unranked')
    expect([status(), page.snapshot().pieces, line()]).toEqual(['paused', 1, 'Not ranked'])
    await finish(page)
    expect(mock.replays.size).toBe(0)
    wait(1000)
    await playOnePiece(() => click('Play again'))
    expect([line(), page.snapshot().seed]).toEqual(['Ranked', 'day 1'])
  })

  it('says how long it can wait, and is not taken up with too little time to finish', async () => {
    serve()
    await open(MEMBER)
    await playOnePiece()
    tap('P')
    await sleep(5.5 * HOUR + 5 * MINUTE)
    await pass(15_000)
    expect([line(), card()]).toEqual(['Ranked', expect.stringContaining('To be ranked, go on within 8\u00a0min.')])
    await pass(8 * MINUTE)
    expect([status(), hasButton('Finish it unranked')]).toEqual(['ready', true])
  })
})

describe('an attempt', () => {
  it('that was finished offline counts, and another device says that it was begun elsewhere', async () => {
    const mock = serve({ attempts: 1 })
    await finishOffline(mock)
    cleanup()
    mock.isDown = false
    const phone = await open({ ...MEMBER, storageKey: 'phone' })
    expect([line(), card()]).toEqual(['Not ranked', expect.stringContaining('begun elsewhere')])
    await playOnePiece()
    await finish(phone)
    await reload(MEMBER)
    expect([[...mock.replays.keys()], sent(mock, 'DELETE')]).toEqual([['run-1'], []])
  })

  it('is still the player’s if the answer that gave it was lost', async () => {
    const mock = serve({ attempts: 1 })
    await open(MEMBER)
    const { fetch } = mock
    mock.fetch = async (url, init) => (await fetch(url, init), Promise.reject(new TypeError('Failed to fetch')))
    await playOnePiece()
    mock.fetch = fetch
    localStorage.removeItem(Object.keys(localStorage).find((key) => key.includes(':game:'))!)
    const page = await visitAfter(MINUTE)
    await finish(page)
    wait(1000)
    expect(card()).toContain('You have 1 attempt')
    await playOnePiece(() => click('Play again'))
    expect([line(), mock.issued]).toEqual(['Ranked', 1])
  })

  it('cannot be scouted in a copy of its tab, and played again from before', async () => {
    const mock = serve({ attempts: 1 })
    await open(MEMBER)
    await playOnePiece()
    tap('P')
    const saves = Object.entries(stored()).filter(([key]) => key.includes(':game:'))
    await playOnePiece(() => click('Resume'))
    tap('Space', 'P')
    cleanup()
    // The copy still has the game as it was.
    store(Object.fromEntries(saves))
    const copy = await open(MEMBER)
    expect([copy.snapshot().pieces, line()]).toEqual([3, 'Ranked'])
    await finish(copy)
    expect(mock.replays.size).toBe(1)
  })

  it('moves to the game that takes it up, and leaves the other', async () => {
    serve({ attempts: 1 })
    const first = await open(MEMBER)
    await playOnePiece()
    const second = await open(MEMBER)
    click('Continue the ranked game here')
    await playOnePiece(() => tap('Enter'))
    expect([first.root.dataset.status, second.snapshot().pieces]).toEqual(['ready', 2])
    expect(first.root.textContent).toContain('begun in another tab')
  })

  it.each([
    ['the host clears its storage', () => localStorage.clear()],
    ['the site gives its user a new token', (page) => page.update({ playerToken: 'ann.2' })],
  ])('still counts if %s in play', async (_, disturb) => {
    const server = servePlayers({ attempts: 1 })
    const page = await open({ playerToken: 'ann.1' })
    await playOnePiece()
    disturb(page)
    await pass()
    expect([line(), page.snapshot().pieces]).toEqual(['Ranked', 1])
    await finish(page)
    expect(server.ann.replays.size).toBe(1)
  })

  it.each([
    ['goes on ranked', 0, ['paused', 2, 'Ranked']],
    ['is offered as unranked the next day', 24 * HOUR, ['paused', 2, 'Not ranked']],
  ])('that the last release left paused %s', async (_, laterMs, expected) => {
    serve().isDown = true
    vi.useFakeTimers({ now: released.now + laterMs })
    store(released.localStorage)
    const [{ board }] = JSON.parse(released.localStorage[`blocks:server:${released.server}`]).data.runs.slice(-1)
    const page = await open({
      server: released.server,
      leaderboard: board,
      playerToken: `${released.shown.user.id}.new`,
    })
    if (laterMs) click('Finish it unranked')
    expect([status(), page.snapshot().pieces, line().replace('Offline, n', 'N')]).toEqual(expected)
  })

  it('is not ended by one click', async () => {
    const mock = serve({ attempts: 1 })
    await open(MEMBER)
    await playOnePiece()
    tap('P')
    click('End game')
    expect([status(), dialog().textContent]).toEqual(['paused', expect.stringContaining('This ends your attempt')])
    expect(document.activeElement).toBe(button('Keep playing'))
    click('Keep playing')
    expect([status(), dialog()]).toEqual(['paused', null])
    click('End game')
    click('End the attempt')
    await pass()
    expect([status(), mock.replays.size]).toEqual(['over', 1])
  })
})

it('covers the stack and the previews in a ranked pause, and in no other', async () => {
  const mock = serve()
  const seen = () => kindsIn(part('well')) + kindsIn(part('preview'))
  await open(MEMBER)
  await playOnePiece()
  tap('P')
  expect(seen()).toBe('')
  await reload(MEMBER)
  expect([status(), seen()]).toEqual(['paused', ''])
  mock.isDown = true
  await reload({ ...MEMBER, storageKey: null })
  await playOnePiece()
  tap('P')
  expect(seen()).not.toBe('')
})

describe('a result that is sent at a later visit', () => {
  it.each([
    ['next morning', {}, 11 * HOUR, 'came too late', 'late'],
    ['after a month', {}, 30 * 24 * HOUR, 'came too late', 'late'],
    ['two days later, on a board that never ends', { period: 'all' }, 48 * HOUR, 'Your place: 25 of 25', null],
  ])('has its verdict told and shown once: %s', async (_, options, laterMs, text, reason) => {
    const mock = serve(options)
    const onRanked = vi.fn()
    const { score, timeMs } = (await finishOffline(mock, { onRanked })).snapshot()
    mock.isDown = false
    await visitAfter(laterMs, { onRanked })
    expect(card()).toContain(`Your earlier game (${score})`)
    expect(card()).toContain(text)
    await visitAfter(MINUTE, { onRanked })
    expect(card()).not.toContain('Your earlier game')
    const rank = reason ? null : 25
    expect(onRanked.mock.calls).toEqual([
      [{ counted: !reason, reason, score, lines: 0, timeMs, rank, runId: 'run-1', reward: null }],
    ])
  })

  it('waits for a game that is in view, even if a table elsewhere sent it', async () => {
    const mock = serve()
    await finishOffline(mock)
    cleanup()
    mock.isDown = false
    show(<Leaderboard {...BOARD} {...MEMBER} />)
    await pass()
    expect(mock.replays.size).toBe(1)
    const onRanked = vi.fn()
    await visitAfter(MINUTE, { onRanked })
    expect([onRanked.mock.calls.length, card()]).toEqual([1, expect.stringContaining('Your earlier game')])
  })
})

it('tells the host’s latest callback of a result once, and keeps its verdict on a card that a reload brings back', async () => {
  serve()
  const [stale, onRanked] = [vi.fn(), vi.fn()]
  const page = mount({ ...BOARD, ...MEMBER, onRanked: stale }, { wrapper: StrictMode })
  await pass()
  page.update({ onRanked })
  await playOnePiece()
  await finish(page)
  cleanup()
  await open({ ...MEMBER, onRanked })
  expect([status(), line(), card()]).toEqual(['over', 'Ranked', expect.stringContaining('Your place: 25 of 25')])
  expect([stale.mock.calls.length, onRanked.mock.calls.length]).toEqual([0, 1])
})

it('gives today’s challenge, and not yesterday’s card, to a tab that is reloaded the next day', async () => {
  serve({ attempts: 1 })
  const page = await open(MEMBER)
  await playOnePiece()
  await finish(page)
  cleanup()
  vi.setSystemTime(Date.now() + 11 * HOUR)
  await open(MEMBER)
  expect([status(), card()]).toEqual(['ready', expect.stringContaining('You have 1 attempt')])
})

it('ranks a game in a layout of the host’s own', async () => {
  serve()
  const onRanked = vi.fn()
  const features = [leaderboard({ server: MOCK_SERVER, id: 'daily', onRanked })]
  const children = [Well, Toolbar, Screens, Leaderboard].map((Part, index) => <Part key={index} />)
  const page = mount({ features, children }, { as: GameProvider })
  await pass()
  await joinAndPlay()
  await finish(page)
  expect([card(), rows().at(-1)[1]]).toEqual([expect.stringContaining('Your place: 25 of 25'), 'Me'])
  expect(onRanked).toHaveBeenCalledOnce()
})

describe('with storage full', () => {
  it('does not say that a result is kept, and keeps it once there is room', async () => {
    const mock = serve()
    const page = await open(MEMBER)
    await playOnePiece()
    const full = fillStorage()
    mock.isDown = true
    await finish(page)
    expect(card()).toContain('cannot be stored here. Keep this page open.')
    full.mockRestore()
    await pass(10_000)
    expect(card()).toContain('Your result is kept')
  })

  it('says that a new guest will not outlast the page, and still ranks them', async () => {
    serve()
    const page = await open()
    fillStorage()
    await joinAndPlay()
    await finish(page)
    expect(card()).toMatch(/Your place: 25 of 25.*cannot store your name/)
  })
})

describe('a server that asks for patience', () => {
  it('is called busy, and is not asked again before its time', async () => {
    const mock = serve()
    mock.intercept = () => refuse(429, 'too-many', 40)
    await open(MEMBER)
    expect(card()).toContain('The server is busy.')
    mock.intercept = undefined
    fireEvent(window, new Event('online'))
    await pass(39_000)
    expect(mock.requests).toHaveLength(1)
    await pass(4000)
    expect([line(), card().includes('busy')]).toEqual(['Ranked', false])
  })

  it('does not start an unranked game on a Play that promised a ranked one', async () => {
    const mock = serve()
    await open(MEMBER)
    mock.intercept = () => refuse(429, 'too-many', 40)
    click('Play')
    await pass(2500)
    expect([status(), card()]).toEqual(['ready', expect.stringContaining('The server is busy.')])
  })

  it('gets an honest result again once its clock has caught up', async () => {
    const mock = serve({ attempts: 1 })
    const page = await open(MEMBER)
    await playOnePiece()
    mock.intercept = (method) => method === 'POST' && refuse(422, 'ahead-of-clock', 10)
    await finish(page)
    expect(card()).toContain('Your result is kept')
    mock.intercept = undefined
    await pass(13_000)
    expect([sent(mock, 'POST').length, sent(mock, 'DELETE')]).toEqual([2, []])
    expect(card()).toContain('Your place: 25 of 25')
  })
})

describe('a board that is changed under an open run', () => {
  it('says why the result does not count', async () => {
    const mock = serve()
    const page = await open(MEMBER)
    await playOnePiece()
    mock.edition++
    await finish(page)
    expect(card()).toContain('The leaderboard was changed during your game')
  })

  it('says so before a paused game goes on', async () => {
    const mock = serve()
    await open(MEMBER)
    await playOnePiece()
    mock.edition++
    await reload(MEMBER)
    expect([status(), card()]).toEqual(['ready', expect.stringContaining('can no longer be ranked')])
  })
})

describe('the table', () => {
  it('is yesterday’s for a game that ended just after midnight', async () => {
    serve()
    const page = await open(MEMBER)
    await playOnePiece()
    await sleep(5.5 * HOUR + MINUTE)
    await finish(page)
    expect(card()).toContain('Yesterday: your place is 25.')
    await openTable()
    expect([button('Yesterday').getAttribute('aria-pressed'), rows().at(-1)[0]]).toEqual(['true', '25'])
  })

  it('follows other players’ results while it is in view, and asks nothing while it is not', async () => {
    const mock = serve({ rivals: 1 })
    const scroll = fakeViewport()
    show(<Leaderboard {...BOARD} />)
    await pass()
    mock.others.push({ name: 'Newcomer', score: 99_000, timeMs: 1, runId: 'new' })
    await pass(15_000)
    expect(rows()[0]).toEqual(['1', 'Newcomer', '99,000'])
    scroll(false)
    mock.requests.length = 0
    await pass(HOUR)
    expect(mock.requests).toEqual([])
  })

  it('names the player of a replay, to the host too', async () => {
    serve({ period: 'all' })
    const onWatch = vi.fn()
    const table = show(<Leaderboard {...BOARD} />)
    await pass()
    click('Watch Lynx')
    await pass()
    expect(all('.blocks-board-line')[0].textContent).toBe('ReplayLynx')
    table.rerender(<Leaderboard {...BOARD} onWatch={onWatch} />)
    click('Watch Lynx')
    await pass()
    expect(onWatch).toHaveBeenCalledWith(expect.stringMatching(/^blocks1-/), { name: 'Lynx' })
  })
})

it.each([
  [{ leaderboard: 'daily' }, /"leaderboard".*"server"/],
  [{ server: MOCK_SERVER, leaderboard: 'daily', seed: 'mine' }, /"seed".*"leaderboard"/],
])('names props that do not go together in one error, and plays on: %j', async (props, message) => {
  serve()
  const error = vi.spyOn(console, 'error').mockReturnValue()
  const game = (className) => (
    <StrictMode>
      <BlocksGame {...props} {...MEMBER} className={className} autoFocus />
    </StrictMode>
  )
  show(game('one')).rerender(game('two'))
  await pass()
  await playOnePiece()
  expect([status(), error.mock.calls]).toEqual(['playing', [[expect.stringMatching(message)]]])
})
