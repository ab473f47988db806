import { createGame, presets } from '@blocks/core'
import { act } from '@testing-library/react'
import { expect, test } from 'vitest'
import { click, mount, spoken, tap, wait } from '../testing/page'
import { dropInShaft, dropPieces, shaft } from '../testing/play'

const ask = (key) => (tap(key), spoken())

/** Returns the function that gives all that was said since it was last called. */
function listen() {
  const observer = new MutationObserver(() => {})
  observer.observe(document.querySelector('[aria-live]'), { childList: true })
  return () => observer.takeRecords().map((record) => record.addedNodes[0].textContent)
}

test('a game that nobody has turned to says nothing', () => {
  const game = createGame()
  mount({ game, autoFocus: false })
  const said = listen()
  act(() => game.start())
  wait(30_000)
  expect([game.snapshot().pieces > 0, said()]).toEqual([true, []])
})

test('each new piece is named, so that a reader notices even the same one again; moves and falls are not', () => {
  mount({ mode: 'marathon', queue: 'TTO' })
  const said = listen()
  for (const key of ['Enter', 'A', 'X', 'S', 'Space', 'D', 'Space']) {
    tap(key)
    wait(1000)
  }
  const texts = said()
  expect(texts.map((text) => text.trim())).toEqual(['T.', 'T.', 'O.'])
  expect(texts[1]).not.toBe(texts[0])
})

test('quick play is told at most twice a second, with every clear and only the latest piece', () => {
  mount({ mode: 'sprint', options: { width: 4 }, board: 'G...', queue: 'IIIOT' })
  const said = listen()
  tap('Enter')
  for (let drop = 0; drop < 4; drop++) {
    wait(100)
    tap('Space')
  }
  wait(600)
  expect(said()).toEqual(['I.', '1 line cleared. 1 line cleared. 1 line cleared. T.'])
})

test('news that is due goes out with the next move, or by itself if none comes', () => {
  mount({ mode: 'marathon', queue: 'TOIL' })
  tap('Enter')
  const said = listen()
  tap('Space')
  wait(550)
  expect(said()).toEqual([])
  tap('A')
  expect(said()).toEqual(['O.'])
  tap('Space')
  wait(600)
  expect(said()).toEqual(['I.'])
})

test('a clear and a new level are told', () => {
  mount({ rules: { ...presets.zen(), levels: { lines: 2, max: null } }, board: shaft(2), queue: 'IO' })
  dropInShaft()
  expect(spoken()).toBe('2 lines cleared. Level 2. O.')
})

test('a stage is told with the next one’s numbers', () => {
  mount({ mode: 'rush', board: shaft(3), queue: 'I' })
  dropInShaft()
  wait(1000)
  expect(spoken()).toBe('3 lines cleared. Stage Complete. Stage 2: 4 lines in 56 s.')
})

test('the time warning, a pause and the ending are told', () => {
  mount({ rules: { ...presets.ultra(), timeLimitMs: 12_000 } })
  click('Play')
  wait(2100)
  expect([spoken(), ask('P')]).toEqual(['Ten seconds left.', 'Paused.'])
  tap('P')
  wait(12_000)
  expect(spoken()).toBe('Time’s up. Score 0, 0 lines.')
})

test('a loss is told with its score, and no piece after it', () => {
  const game = mount({ options: { height: 6 } })
  click('Play')
  dropPieces(game)
  wait(1000)
  expect(spoken()).toBe(`Game over. Score ${game.snapshot().score}, 0 lines.`)
})

test('the game describes itself by the keys as they are bound, unless the host describes it', () => {
  const descriptionOf = (props) => mount(props).root.getAttribute('aria-description')
  expect(descriptionOf({ defaultSettings: { keys: { help: ['Q'] } } })).toContain('Q for help, 1 for the piece')
  expect(descriptionOf({ 'aria-description': 'Our game' })).toBe('Our game')
})

test('keys ask for the piece, the stack and the queue, without starting the game', () => {
  const game = mount({ mode: 'zen', options: { width: 6 }, board: 'G....G\n.G...G\n.G....', queue: 'TIOLJSZ' })
  expect(ask('1')).toBe('T, not turned, columns 2 to 4. Lands in rows 3 to 4.')
  expect(ask('2')).toBe('Heights: 3, 2, 0, 0, 0, 3. Holes: 2 in column 1, 1 in column 6.')
  expect(ask('3')).toBe('Next: I, O, L, J, S. Hold: none.')
  expect(game.snapshot().status).toBe('ready')
  expect([ask('C'), ask('3')]).toEqual(['Holding T. I.', 'Next: O, L, J, S, Z. Hold: T.'])
})

test.each(['monday', 'tuesday', 'friday'])('a line can be cleared in Zen by ear alone, from the seed %s', (seed) => {
  mount({ mode: 'zen', seed })
  const numbers = (text) => text.match(/\d+/g)?.map(Number) ?? []
  const sum = (values) => values.reduce((total, value) => total + value, 0)
  const holes = () => sum((ask('2').match(/\d+(?= in column)/g) ?? []).map(Number))
  const isCleared = () => spoken().includes('cleared')

  /** Turns the piece, and takes it to the left wall. */
  function line(turns) {
    tap(...Array(turns).fill('X'))
    while (numbers(ask('1'))[0] > 1) tap('A')
  }

  /** Every place for the piece, lowest first. */
  function survey() {
    const places = []
    for (let turns = 0; turns < 4; turns++) {
      line(0)
      for (let steps = 0, right = 0; right < 10; steps++) {
        const [, last, bottom, top] = numbers(ask('1'))
        places.push({ turns, steps, height: bottom + top })
        right = last
        tap('D')
      }
      tap('X')
    }
    return places.sort((a, b) => a.height - b.height)
  }

  /** Takes the lowest place that leaves no hole, undoing any that does. */
  function placePiece() {
    const [before, places] = [holes(), survey()]
    for (const place of [...places, null]) {
      const { turns, steps } = place ?? places[0]
      line(turns)
      tap(...Array(steps).fill('D'), 'Space')
      if (isCleared() || !place || holes() === before) return
      tap('U')
    }
  }

  for (let piece = 0; piece < 15 && !isCleared(); piece++) placePiece()
  expect(spoken()).toMatch(/^\d lines? cleared\./)
})

test('an ending that has its own mark gets no full stop after it', () => {
  mount({ rules: { ...presets.zen(), goalLines: 1 }, board: 'G.........\nGGG....GGG', queue: 'I' })
  tap('Space')
  wait(1000)
  expect(spoken()).toContain('Finished! Score')
})
