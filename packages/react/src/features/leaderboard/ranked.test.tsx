import { presets } from '@blocks/core'
import { restoreGame } from '@blocks/core/replay'
import { Leaderboard, parseSetup } from '@blocks/react'
import { ja } from '@blocks/react/labels/ja'
import { cleanup, fireEvent, screen } from '@testing-library/react'
import { describe, expect, it, vi } from 'vitest'
import { MOCK_SERVER } from '../../../stories/mock-server'
import {
  all,
  button,
  choose,
  click,
  dialog,
  fakeViewport,
  focus,
  hasButton,
  kindsIn,
  mount,
  overlay,
  part,
  show,
  spoken,
  status,
  tap,
  wait,
} from '../../testing/page'
import { playerOf } from '../../storage/player'
import stored from './fixtures/account-format-1.json'
import {
  BOARD,
  deleteResults,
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
  type,
} from './testing/board'

it('makes no request without a server, and a link cannot name one', async () => {
  const mock = serve()
  await open({ server: undefined })
  tap('Space')
  expect([status(), mock.requests]).toEqual(['playing', []])
  expect(parseSetup(new URLSearchParams('server=a&leaderboard=b&player-token=c&playerToken=d')).props).toEqual({})
})

it('asks for a name once, takes a run only on Play, and shows and says the place', async () => {
  const mock = serve()
  const page = await open()
  expect([mock.issued, kindsIn(part('preview')), line()]).toEqual([0, '', 'Ranked'])
  expect(overlay().textContent).toContain('Everyone gets the same pieces. Next challenge in 5\u00a0hr\u00a030\u00a0min')
  tap('ArrowLeft')
  await pass()
  for (const wrong of [' ', 'n'.repeat(25)]) {
    type(wrong)
    tap('Enter')
    await pass()
    expect(dialog().textContent).toContain('A name needs 1 to 24 characters.')
  }
  type('<i>Me</i>')
  await playOnePiece(() => tap('Enter', 'Enter'))
  expect([page.snapshot().seed, mock.issued]).toEqual(['today', 1])
  await finish(page)
  wait(500)
  expect(restoreGame(mock.replays.get('run-1')).snapshot().pieces).toBe(1)
  expect(overlay().textContent).toContain('Your place: 25 of 25')
  expect(spoken()).toContain('Your place: 25 of 25')

  await reload()
  await playOnePiece()
  expect([status(), dialog(), mock.issued]).toEqual(['playing', null, 2])
})

it('takes a new run for a restart, and gives the old one up', async () => {
  const mock = serve()
  const page = await open(MEMBER)
  await playOnePiece()
  await playOnePiece(() => tap('R', 'R'))
  await finish(page)
  expect([...mock.replays.keys(), mock.issued]).toEqual(['run-2', 2])
  expect(mock.requests.filter(({ method }) => method === 'DELETE').map(({ url }) => url)).toEqual([
    `${MOCK_SERVER}/api/runs/run-1`,
  ])
})

it.each([
  ['the focus went elsewhere', () => focus(screen.getByRole('searchbox'))],
  ['the window was left', () => vi.spyOn(document, 'hasFocus').mockReturnValue(false)],
  ['the game was scrolled away', (scroll) => scroll(false)],
])('keeps the run for the next Play if %s while it was asked for', async (_, leave) => {
  const mock = serve()
  const scroll = fakeViewport()
  show(<input type="search" />)
  const page = await open(MEMBER)
  click('Play')
  leave(scroll)
  await pass()
  wait(2500)
  expect(status()).toBe('ready')
  scroll(true)
  await playOnePiece()
  expect([line(), page.snapshot().pieces, mock.issued]).toEqual(['Ranked', 1, 1])
})

it('sends the result of a game that the host replaces as it ends', async () => {
  const mock = serve()
  const page = await open({ ...MEMBER, onGameOver: () => page.controls.restart() })
  await playOnePiece()
  await finish(page)
  expect([status(), [...mock.replays.keys()]]).toEqual(['ready', ['run-1']])
})

it('keeps a ranked game through a reload, apart from the plain game of its mode, even with the server down', async () => {
  const mock = serve()
  await open(MEMBER)
  await playOnePiece()
  expect((await reload({ server: undefined, mode: 'ultra' })).snapshot().pieces).toBe(0)

  mock.isDown = true
  const page = await reload(MEMBER)
  expect([status(), page.snapshot().pieces, line()]).toEqual(['paused', 1, 'Ranked'])
  await finish(page)
  expect(overlay().textContent).toContain('Your result is kept, and will be sent later.')
  mock.isDown = false
  await pass(60_000)
  expect(overlay().textContent).toContain('Your place: 25 of 25')
})

it('sends a kept result at the next visit, once', async () => {
  const mock = serve()
  const page = await open(MEMBER)
  await playOnePiece()
  mock.isDown = true
  await finish(page)
  await reload(MEMBER)
  expect(overlay().textContent).toContain('Your result is kept')
  mock.isDown = false
  mock.requests.length = 0
  fireEvent(window, new Event('online'))
  await pass()
  await reload(MEMBER)
  expect(overlay().textContent).toContain('Your place: 25 of 25')
  expect(mock.requests.filter(({ method }) => method === 'POST')).toHaveLength(1)
})

it('opens what format 1 stored: the token, the board and a result that was not sent', async () => {
  const mock = servePlayers().wren
  vi.useFakeTimers({ now: stored.now })
  mock.runs.set('run-1', { day: 0, seed: 'today', tableId: '0/1', issuedAt: stored.now })
  for (const [key, text] of Object.entries(stored.entries)) localStorage.setItem(key, text)
  await open()
  expect([...mock.replays.keys()]).toEqual(['run-1'])
  expect(overlay().textContent).toContain('Your place: 25 of 25')
})

it.each([
  ['the server is down', (mock) => (mock.isDown = true), {}, 'The server cannot be reached', 'Offline, not ranked'],
  ['the token is wrong', () => {}, { playerToken: 'stale' }, 'Sign in to this site', 'Not ranked'],
  [
    'there is no such board',
    () => vi.spyOn(console, 'warn').mockReturnValue(),
    { leaderboard: 'x' },
    'no such',
    'Not ranked',
  ],
])('says so and plays unranked when %s', async (_, prepare, props, note, heading) => {
  const mock = serve()
  prepare(mock)
  const page = await open(props)
  expect(overlay().textContent).toContain(note)
  await playOnePiece()
  expect([status(), line()]).toEqual(['playing', heading])
  mock.isDown = false
  await finish(page)
  expect([mock.issued, mock.replays.size]).toEqual([0, 0])
})

it('sends a guest’s token to its own server alone, stores no site’s token, and asks again if it was removed', async () => {
  const mock = serve()
  await open()
  click('Play')
  await pass()
  type('Me')
  await playOnePiece(() => tap('Enter'))
  await reload({ server: 'https://other.invalid' })
  expect(mock.requests.at(-1)).toMatchObject({ url: 'https://other.invalid/api/boards/daily?' })
  expect(mock.requests.at(-1).headers).toEqual({})
  await reload(MEMBER)
  expect(JSON.stringify({ ...localStorage })).not.toContain('member')

  mock.name = undefined
  await reload()
  tap('R')
  await pass()
  expect(dialog().getAttribute('aria-label')).toBe('Your name')
})

it('says why a game with no piece does not count, and how many attempts are left', async () => {
  serve({ attempts: 3 })
  const page = await open(MEMBER)
  click('Play')
  await pass(2500)
  await finish(page)
  expect(overlay().textContent).toMatch(/Play again.*No piece was placed.You have 2 attempts/)
})

it.each([
  ['a banned player', { says: { banned: true } }, 'You are banned'],
  ['a guest on a site that no longer has guests', { says: { kind: 'guest' }, guests: false }, 'Sign in to this site'],
])('tells %s before Play', async (_, changes, note) => {
  const server = Object.assign(servePlayers(), changes)
  await open({ playerToken: 'ann.1' })
  expect([line(), overlay().textContent]).toEqual(['Not ranked', expect.stringContaining(note)])
  await playOnePiece()
  expect([status(), server.ann.issued]).toEqual(['playing', 0])
})

it.each([
  ['after its end', finish],
  ['in its pause', () => {}],
])('no longer calls a game ranked once its guest is deleted %s', async (_, prepare) => {
  servePlayers()
  const page = await open()
  await joinAndPlay()
  await prepare(page)
  wait(1000)
  await deleteResults()
  expect(line()).toBe('Not ranked')
  expect(overlay().textContent).not.toContain('Your result counts.')
})

it('no longer says that a result counts once the owner has removed it', async () => {
  const mock = serve()
  const page = await open(MEMBER)
  await playOnePiece()
  await finish(page)
  mock.replays.clear()
  fireEvent(window, new Event('online'))
  await pass()
  expect(overlay().textContent).toContain('This game does not count.')
})

describe('a browser that several players use', () => {
  it('gives a ranked game back to its own player alone, by any of their tokens, with the server down', async () => {
    const server = servePlayers({ attempts: 1 })
    await open({ playerToken: 'ann.1' })
    await playOnePiece()
    for (const playerToken of ['bob.1', undefined]) {
      expect([(await reload({ playerToken })).snapshot().pieces, status()]).toEqual([0, 'ready'])
    }
    server.isDown = true
    const page = await reload({ playerToken: 'ann.2' })
    expect([status(), page.snapshot().pieces, line()]).toEqual(['paused', 1, 'Ranked'])
  })

  it('keeps a guest’s game from the user who signs in', async () => {
    servePlayers()
    await open()
    await joinAndPlay()
    expect((await reload({ playerToken: 'ann.1' })).snapshot().pieces).toBe(0)
    expect([(await reload()).snapshot().pieces, line()]).toEqual([1, 'Ranked'])
  })

  it('sends a kept result only as its own player, even if the guest is deleted meanwhile', async () => {
    const server = servePlayers()
    // The mocks number their runs alike, where a server gives no id twice.
    server.wren.issued = 10
    const page = await open({ playerToken: 'ann.1' })
    await playOnePiece()
    server.isDown = true
    await finish(page)
    await reload({ playerToken: 'bob.1' })
    expect(overlay().textContent).not.toContain('Your result is kept')
    server.isDown = false
    await reload()
    await joinAndPlay()
    await deleteResults()
    await reload({ playerToken: 'ann.2' })
    expect([server.ann, server.bob, server.wren].map(({ replays }) => replays.size)).toEqual([1, 0, 0])
  })
})

describe('a board with one attempt', () => {
  it('says so first, and offers no restart in play, after a reload or at the end', async () => {
    const mock = serve({ attempts: 1 })
    await open(MEMBER)
    expect(overlay().textContent).toContain('You have 1 attempt, with no restart.')
    expect(part('game').getAttribute('aria-label')).toContain('1 attempt')
    expect(hasButton('Restart')).toBe(false)
    await playOnePiece()
    tap('R')
    const page = await reload(MEMBER)
    expect([page.snapshot().pieces, hasButton('New game')]).toEqual([1, false])
    await finish(page)
    wait(1000)
    tap('Enter')
    expect([status(), hasButton('Play again')]).toEqual(['over', false])

    const later = await reload(MEMBER)
    expect(overlay().textContent).toContain('You have no attempt left.')
    await playOnePiece()
    expect([line(), later.snapshot().seed === 'today', mock.issued]).toEqual(['Not ranked', false, 1])
  })

  it('does not start an attempt again in a second game', async () => {
    const mock = serve({ attempts: 1 })
    await open(MEMBER)
    await playOnePiece()
    const { root } = await open(MEMBER)
    expect(root.textContent).toContain('begun in another tab')
    expect(root.textContent).not.toContain('You have 1 attempt')
    await playOnePiece(() => tap('Enter'))
    expect([root.dataset.status, root.textContent.includes('Not ranked'), mock.issued]).toEqual(['playing', true, 1])
  })

  it('tells a tab that was open already of the attempt, but not the tab that has it', async () => {
    serve({ attempts: 1 })
    const idle = await open(MEMBER)
    const busy = await open(MEMBER)
    await playOnePiece(() => click(all('[data-command=ready]', busy.root)[0]))
    fireEvent(window, new StorageEvent('storage', { key: `blocks@${playerOf('member')}:server:${MOCK_SERVER}` }))
    await pass()
    expect(idle.root.textContent).toContain('begun in another tab')
    expect(busy.root.getAttribute('aria-label')).not.toContain('another tab')
  })

  it('says at the end that it is spent and when the next comes, and offers a game that is not ranked', async () => {
    const mock = serve({ attempts: 1 })
    const page = await open(MEMBER)
    await playOnePiece()
    await finish(page)
    wait(1000)
    expect(overlay().textContent).toMatch(/Your place.*You have no attempt left.*Next challenge in 5/)
    await playOnePiece(() => click('Play unranked'))
    expect([status(), line(), page.snapshot().seed === 'today', mock.issued]).toEqual([
      'playing',
      'Not ranked',
      false,
      1,
    ])
  })

  it('offers no further game where the host has locked restarts', async () => {
    serve({ attempts: 1 })
    const page = await open({ ...MEMBER, lock: ['restart'] })
    await playOnePiece()
    await finish(page)
    expect([hasButton('Play again'), hasButton('Play unranked')]).toEqual([false, false])
  })

  it.each([
    ['Play again, on a card that says the server is down', (page) => finish(page), () => click('Play again')],
    ['the restart key, with the server long back', (_, mock) => ((mock.isDown = false), pass(10_000)), () => tap('R')],
  ])('is not spent unannounced by %s', async (_, prepare, ask) => {
    const mock = serve({ attempts: 1 })
    const page = await open(MEMBER)
    mock.isDown = true
    fireEvent(window, new Event('online'))
    await pass()
    await playOnePiece()
    await prepare(page, mock)
    wait(1000)
    mock.isDown = false
    ask()
    await pass(2500)
    expect([status(), mock.issued]).toEqual(['ready', 0])
    expect(overlay().textContent).toContain('You have 1 attempt, with no restart.')
    await playOnePiece()
    expect([line(), mock.issued]).toEqual(['Ranked', 1])
  })

  it('says its terms again once a server that was down at Play is back', async () => {
    const mock = serve({ attempts: 1 })
    const page = await open(MEMBER)
    mock.isDown = true
    await playOnePiece()
    await finish(page)
    mock.isDown = false
    await pass(10_000)
    expect(overlay().textContent).toContain('You have 1 attempt, with no restart.')
  })

  it('is not spent by a Play that comes before the board is known', async () => {
    const mock = serve({ attempts: 1 })
    mount({ ...BOARD, ...MEMBER })
    click('Play')
    await pass(2500)
    expect([status(), mock.issued]).toEqual(['ready', 0])
  })

  it('says its terms beside Play again, after a game that was not ranked', async () => {
    serve({ attempts: 1 })
    const page = await open()
    click('Play')
    await pass()
    click('Play unranked')
    expect(line()).toBe('Not ranked')
    wait(2500)
    await finish(page)
    expect(overlay().textContent).toMatch(/Play again.*Not rankedYou have 1 attempt, with no restart./)
  })

  it('does not begin the attempt in a game that left the page while it was asked for', async () => {
    serve({ attempts: 1 })
    const onUpdate = vi.fn()
    const gone = await open({ ...MEMBER, onUpdate })
    click('Play')
    gone.unmount()
    onUpdate.mockClear()
    await pass()
    wait(2500)
    expect(onUpdate).not.toHaveBeenCalled()
    const page = await open(MEMBER)
    await playOnePiece()
    expect([line(), page.snapshot().seed]).toEqual(['Ranked', 'today'])
  })

  it('is spent by a race that was not finished', async () => {
    const mock = serve({ attempts: 1, rules: presets.sprint() })
    const page = await open(MEMBER)
    await playOnePiece()
    await finish(page)
    expect(overlay().textContent).toContain('This game does not count. The race was not finished.')
    expect([mock.openRunId, mock.replays.size, hasButton('Play again')]).toEqual([null, 0, false])
  })
})

describe('the table', () => {
  it('shows names as text, the player’s own line on any page, and shares it', async () => {
    serve().name = 'Me'
    const writeText = vi.fn()
    vi.stubGlobal('navigator', { clipboard: { writeText } })
    const page = await open(MEMBER)
    await playOnePiece()
    await finish(page)
    await openTable()
    const own = ['25', 'Me', `${page.snapshot().score}`]
    expect([rows().length, rows()[4], rows()[10]]).toEqual([11, ['5', '<b>Otter</b>', '17,203'], own])
    expect([hasButton('Watch Me'), hasButton('Watch Lynx')]).toEqual([true, false])
    click('Lower')
    await pass()
    expect([rows()[0][0], rows().at(-1)]).toEqual(['11', own])
    click(all('button', dialog()).find(({ textContent }) => textContent === 'Share'))
    await pass()
    expect(writeText).toHaveBeenCalledWith(
      `Blocks · daily · 2026-03-02\nScore ${own[2]}\nPlace 25 of 25\n⬛⬛⬛⬛🟪⬛⬛⬛⬛⬛\n⬛⬛⬛🟪🟪🟪⬛⬛⬛⬛\n${location.href}`,
    )
  })

  it('plays a replay of yesterday, and gives the game back as it was, even with no storage', async () => {
    const mock = serve()
    const page = await open({ ...MEMBER, storageKey: null })
    await playOnePiece()
    await openTable()
    click('Yesterday')
    await pass()
    click('Watch Lynx')
    await pass()
    wait(3000)
    expect([line(), status(), mock.replays.size]).toEqual(['ReplayLynx', 'playing', 0])
    expect(page.snapshot().pieces).toBeGreaterThan(3)
    tap('Enter')
    await pass()
    expect(button('Yesterday').getAttribute('aria-pressed')).toBe('true')
    tap('Escape')
    expect([status(), page.snapshot().pieces, line()]).toEqual(['paused', 1, 'Ranked'])
  })

  async function watchYesterdaysWinner() {
    serve()
    const page = await open(MEMBER)
    await openTable()
    click('Yesterday')
    await pass()
    click('Watch Lynx')
    await pass()
    return page
  }

  it('seeks, pauses and hurries a replay, and goes back by its button', async () => {
    const page = await watchYesterdaysWinner()
    choose('Timeline', 2000)
    tap('Space')
    wait(1000)
    expect([page.snapshot().timeMs, part('keypad'), part('toolbar')]).toEqual([2000, null, null])
    choose('Speed', 0.5)
    tap('Space')
    wait(1000)
    expect(page.snapshot().timeMs).toBe(2500)
    click('Close')
    expect([dialog().getAttribute('aria-label'), part('transport'), line()]).toEqual(['Leaderboard', null, 'Ranked'])
  })

  it('steps through a replay by the arrows, and goes back by Esc', async () => {
    const page = await watchYesterdaysWinner()
    tap('ArrowRight', 'ArrowRight', 'ArrowRight', 'ArrowLeft')
    wait(3000)
    expect(page.snapshot().pieces).toBe(2)
    tap('Escape')
    expect([dialog().getAttribute('aria-label'), part('transport')]).toEqual(['Leaderboard', null])
  })

  it('lets a guest change their name, and delete their results after a question', async () => {
    const mock = serve()
    await open()
    click('Play')
    await pass()
    type('Before')
    await playOnePiece(() => tap('Enter'))
    await openTable()
    click('Your name')
    type('After')
    click('Save')
    await pass()
    click('Your name')
    click('Delete my results')
    await pass()
    expect(mock.name).toBe('After')
    click('Delete your name and all your results?')
    await pass()
    expect([mock.name, hasButton('Your name')]).toEqual([undefined, false])
  })

  it('is a part of its own, which follows the game beside it, and stops asking once it is gone', async () => {
    const mock = serve({ rivals: 1 })
    show(<Leaderboard {...BOARD} {...MEMBER} labels={ja} />)
    const page = await open(MEMBER)
    await playOnePiece()
    await finish(page)
    expect(part('leaderboard').textContent).toContain('2 人中 2 位')
    cleanup()
    mock.requests.length = 0
    await pass(86_400_000)
    expect(mock.requests).toEqual([])
  })
})
