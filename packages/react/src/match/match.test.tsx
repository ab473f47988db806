import { roundSeed, verifyMatch, versusRules } from '@blocks/core/match'
import { BlocksMatch, GarbageMeter, MatchProvider, Screens, Seat, useGame, Well } from '@blocks/react'
import { act, fireEvent, screen } from '@testing-library/react'
import { StrictMode } from 'react'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import format1 from '../testing/fixtures/match-storage-format-1.json'
import { begin, command, matchStatus, mountMatch, seat, START_MS } from '../testing/match'
import { all, choose, click, failureOf, keyDown, keyUp, kindsIn, overlay, part, pendingTimers } from '../testing/page'
import { setHidden, spoken, tap, wait } from '../testing/page'
import { CALM_MS, COUNTDOWN_MS } from '../testing/play'
import { store, stored } from '../testing/storage'

const press = (code, key = code) => (keyDown(key, { code }), keyUp(key, { code }))
const wins = () => all('[data-wins]').map(({ dataset }) => Number(dataset.wins))

describe('against the bot', () => {
  test('it counts in, with the pieces hidden and a held direction charging, and then both play', () => {
    const match = mountMatch({ level: 4 }, { wrapper: StrictMode })
    expect([matchStatus(), kindsIn(part('match')), pendingTimers()]).toEqual(['ready', '', 0])
    tap('Enter')
    keyDown('ArrowLeft')
    wait(START_MS - 1)
    expect(matchStatus()).toBe('countdown')
    wait(1 + 80)
    expect([matchStatus(), match.column(0)]).toEqual(['playing', 0])
    wait(4000)
    expect(match.snapshot(1).pieces).toBeGreaterThan(1)
    expect(match.snapshot(0).timeMs).toBe(match.snapshot(1).timeMs)
  })

  test('one pause stops both, and nothing is then pending', () => {
    const match = mountMatch()
    begin()
    wait(1000)
    setHidden(true)
    const paused = match.snapshot(1)
    wait(5000)
    expect([matchStatus(), match.snapshot(1), pendingTimers()]).toEqual(['paused', paused, 0])
  })

  test('rounds go to firstTo, each with its seed and a replay that verifies, and Enter is the rematch', () => {
    const onMatchOver = vi.fn()
    const match = mountMatch({ level: 1, onMatchOver })
    for (const loser of [1, 0, 1]) {
      begin()
      tap('Space')
      match.lose(loser)
    }
    expect([wins(), match.state().champion, spoken()]).toEqual([
      [2, 1],
      0,
      expect.stringContaining('You win the match!'),
    ])
    onMatchOver.mock.calls.forEach(([{ winner, places, replay }], index) => {
      const seed = roundSeed('tuesday', index + 1)
      expect(verifyMatch(replay, { rules: versusRules(), seed })).toMatchObject({ winner, places })
    })
    expect(onMatchOver.mock.calls.map(([{ winner }]) => winner)).toEqual([0, 1, 0])
    expect(all('[data-result=attackPerMinute]').map((cell) => cell.textContent)).toEqual(['0.0', '0.0'])
    tap('Enter')
    expect(matchStatus()).toBe('over')
    wait(CALM_MS)
    tap('Space')
    expect(matchStatus()).toBe('over')
    tap('Enter')
    expect([matchStatus(), wins()]).toEqual(['countdown', [0, 0]])
  })

  test('the highest level beaten is remembered, and the next is proposed', () => {
    const before = mountMatch({ firstTo: 1 })
    choose('Bot', '6')
    begin()
    before.lose(1)
    before.unmount()
    sessionStorage.clear()
    mountMatch({ firstTo: 1 })
    expect([screen.getByLabelText('Bot').value, all('option')[5].textContent]).toEqual(['7', 'Level 6 ✓'])
  })

  test('Enter starts the match after a level is chosen, but arrow keys go on choosing', () => {
    mountMatch()
    const levels = screen.getByLabelText('Bot')
    click(levels)
    keyDown('ArrowDown')
    choose('Bot', 2)
    expect(document.activeElement).toBe(levels)
    click(levels)
    choose('Bot', 3)
    tap('Enter')
    expect(matchStatus()).toBe('countdown')
  })

  test('the choice of a level is nothing to a form around the match', () => {
    const heard = vi.fn()
    mountMatch(
      {},
      {
        wrapper: ({ children }) => (
          <form onInput={heard} onChange={heard}>
            {children}
          </form>
        ),
      },
    )
    fireEvent.input(screen.getByLabelText('Bot'))
    choose('Bot', 2)
    expect([screen.getByLabelText('Bot').value, heard.mock.calls]).toEqual(['2', []])
  })

  test('a match survives a reload, in a round and between two', () => {
    const first = mountMatch({ level: 3 })
    begin()
    first.lose(1)
    first.unmount()
    const onMatchOver = vi.fn()
    const second = mountMatch({ level: 3, onMatchOver })
    expect([matchStatus(), wins(), onMatchOver.mock.calls]).toEqual(['over', [1, 0], []])
    begin()
    tap('Space')
    wait(3000)
    tap('P')
    const left = [0, 1].map(second.snapshot)
    second.unmount()
    const third = mountMatch({ level: 3 })
    expect([[0, 1].map(third.snapshot), wins(), overlay().textContent]).toEqual([
      left,
      [1, 0],
      expect.stringContaining('Welcome back'),
    ])
    tap('Enter')
    wait(COUNTDOWN_MS + 3000)
    expect(third.snapshot(1).pieces).toBeGreaterThan(left[1].pieces)
  })

  test('format 1 of a saved match, the level beaten and two players’ settings opens', () => {
    store(format1)
    const match = mountMatch({ level: 3 })
    expect([matchStatus(), wins(), match.snapshot(0).pieces]).toEqual(['paused', [1, 0], 1])
    match.update({ level: undefined })
    expect(screen.getByLabelText('Bot').value).toBe('5')
    match.update({ opponent: 'local' })
    begin()
    const column = match.column(1)
    press('KeyJ', 'j')
    expect(match.column(1)).toBe(column - 1)
  })

  test('a driver of the host’s plays the second seat', () => {
    const driver = () => ({ sit: ({ game }) => ({ play: () => (game.act('hardDrop'), 500) }) })
    const match = mountMatch({ driver: driver() })
    begin()
    match.update({ driver: driver() })
    wait(1200)
    expect(match.snapshot(1).pieces).toBe(3)
  })
})

describe('garbage', () => {
  test('is shown on the meter as it waits and once it is ready, and is spoken when it rises', () => {
    const match = mountMatch({ opponent: 'local' })
    const marks = () =>
      all('[data-garbage]', seat(0))
        .map(({ dataset }) => dataset.garbage)
        .join()
    begin()
    press('KeyA', 'a')
    act(() => match.state().match.games[0].receive({ rows: 2, hole: 0 }))
    expect(marks()).toBe('waiting,waiting')
    wait(500)
    expect(marks()).toBe('ready,ready')
    press('KeyW', 'w')
    wait(500)
    expect([marks(), spoken()]).toEqual(['', expect.stringContaining('2 rows rose.')])
  })
})

describe('two on one keyboard', () => {
  test('each has their own keys, by place', () => {
    const match = mountMatch({ opponent: 'local' })
    begin()
    const column = match.column(0)
    press('KeyA', 'q')
    press('ArrowRight')
    press('Slash', '!')
    press('ShiftLeft', 'Shift')
    expect([match.snapshot(0).hold !== null, match.snapshot(1).hold]).toEqual([true, null])
    expect([match.snapshot(1).active.rotation, match.column(1)]).toEqual([2, column + 1])
    press('ArrowUp')
    expect([0, 1].map((index) => match.snapshot(index).pieces)).toEqual([0, 1])
  })

  test('a key that one binds is taken from the other, and the solo keys stay as they were', () => {
    const match = mountMatch({ opponent: 'local' })
    click('Keys for Player 2')
    click('Add a key for Left')
    press('KeyD', 'd')
    click('Close')
    begin()
    const column = match.column(0)
    press('KeyD', 'd')
    expect([match.column(0), match.column(1), stored()['blocks:settings']]).toEqual([column, column - 1, undefined])
  })

  test('their settings say whose they are, and offer no key set, which would take the other’s keys', () => {
    mountMatch({ opponent: 'local', names: ['Left', 'Right'] })
    click('Keys for Right')
    expect([screen.getByRole('dialog').ariaLabel, screen.queryByLabelText('Key set')]).toEqual([
      'Settings · Right',
      null,
    ])
  })

  test('the score reads in the order of the table under it', () => {
    const match = mountMatch({ opponent: 'local' })
    begin()
    match.lose(0)
    const texts = all('.blocks-match-score, tbody th').map(({ textContent }) => textContent)
    expect(texts).toEqual(['1 – 0', 'Player 2', 'Player 1'])
  })

  test('no key skips the count, and each gamepad joins a seat by a press', () => {
    const pads = [0, 1].map(() => ({ connected: true, mapping: 'standard', axes: [0, 0], buttons: [] }))
    navigator.getGamepads = () => pads
    onTestFinished(() => void delete navigator.getGamepads)
    const match = mountMatch({ opponent: 'local' })
    begin()
    tap('P', 'P')
    press('KeyE', 'e')
    expect(matchStatus()).toBe('countdown')
    wait(COUNTDOWN_MS)
    pads[1].buttons = [{ pressed: true }]
    wait(20)
    pads[0].buttons = [{}, { pressed: true }]
    wait(20)
    expect([0, 1].map((index) => match.snapshot(index).active.rotation)).toEqual([1, 3])
  })
})

describe('a round’s replay', () => {
  function playRound(props?) {
    const match = mountMatch({ level: 5, ...props })
    begin()
    wait(3000)
    tap('Space')
    wait(1000)
    match.lose(0)
    return match
  }
  const stacks = () => all('.blocks-stack').map(kindsIn)

  test('is watched with all wells in step, where no key steers, and then the result is back', () => {
    playRound()
    const [atEnd, result] = [stacks(), overlay().textContent]
    click('Watch')
    expect(stacks()).toEqual(['', ''])
    tap('ArrowUp', 'C')
    wait(4100)
    expect(stacks()).toEqual(atEnd)
    click('Back to the match')
    expect([stacks(), overlay().textContent]).toEqual([atEnd, result])
  })

  test('names its winner once it has been watched to its end', () => {
    playRound()
    click('Watch')
    expect(overlay()).toBe(null)
    wait(4100)
    expect(overlay().textContent).toMatch(/^Bot \d+ wins the round$/)
  })

  test('is left by Esc, with the focus still in the match', () => {
    playRound()
    const result = overlay().textContent
    click('Watch')
    tap('Escape')
    expect([overlay().textContent, document.activeElement.dataset.part]).toEqual([result, 'match'])
  })

  test('leaves Enter to the match once its link is copied', async () => {
    vi.stubGlobal('navigator', { clipboard: { writeText: async () => {} } })
    playRound()
    wait(1000)
    await act(async () => click(command('copy')))
    expect(command('copy').textContent).toBe('Copied')
    tap('Enter')
    expect(matchStatus()).toBe('countdown')
  })

  test('is copied as a link that opens it', async () => {
    const writeText = vi.fn(async () => {})
    vi.stubGlobal('navigator', { clipboard: { writeText } })
    onTestFinished(() => void (location.hash = ''))
    const match = playRound({ storageKey: null })
    const atEnd = stacks()
    await act(async () => void fireEvent.click(command('copy')))
    match.unmount()
    location.hash = new URL(writeText.mock.calls[0][0]).hash
    mountMatch({}, { wrapper: StrictMode })
    wait(4100)
    expect(stacks()).toEqual(atEnd)
    click(command('back'))
    expect([location.hash, matchStatus()]).toEqual(['', 'ready'])
  })

  test('that the host gave tells the host when the player leaves it, and not when the host changes it', () => {
    const played = playRound({ storageKey: null })
    const { replay } = played.state().result
    played.unmount()
    const onReplayClose = vi.fn()
    const match = mountMatch({ replay, onReplayClose }, { wrapper: StrictMode })
    match.update({ replay: undefined })
    match.update()
    expect(onReplayClose).not.toHaveBeenCalled()
    click(command('back'))
    expect(onReplayClose).toHaveBeenCalledOnce()
  })

  test('that is damaged gets a message, and a match can still be played', () => {
    mountMatch({ replay: 'blocksmatch1-AAAA' })
    expect([screen.getByRole('alert').textContent, matchStatus()]).toEqual([
      expect.stringContaining('cut off'),
      'ready',
    ])
  })
})

test('in a layout of your own, parts and hooks read the seat around them', () => {
  const Pieces = () => <output>{useGame((snapshot) => snapshot.pieces)}</output>
  const seats = [0, 1, 2].map((index) => (
    <Seat key={index} index={index}>
      <GarbageMeter />
      <Well />
      <Pieces />
    </Seat>
  ))
  const match = mountMatch(
    { opponent: 'local', children: [...seats, <Screens key="screens" />] },
    { as: MatchProvider },
  )
  begin()
  press('ArrowUp')
  expect(all('output').map((output) => output.textContent)).toEqual(['0', '1'])
  match.lose(0)
  expect(overlay().textContent).toContain('Player 2 wins the round')
})

test.each([
  [{ level: 11 }, /level.*1 to 10/],
  [{ firstTo: 0 }, /firstTo.*1 to 15/],
  [{ opponent: 'cat' }, /opponent.*bot, local/],
  [{ options: { width: 3 } }, /width/],
  [{ names: 'Ann' }, /names/],
  [{ driver: () => {} }, /driver must be a driver/],
])('the bad prop %j is refused by name', (props, message) => {
  expect(failureOf(<BlocksMatch {...props} />).message).toMatch(message)
})
