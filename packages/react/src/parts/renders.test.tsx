import { GameProvider, Hold, KeyPad, Preview, Stats, Toolbar, useGame, Well } from '@blocks/react'
import { Profiler } from 'react'
import { expect, test, vi } from 'vitest'
import { keyDown, keyUp, mount, stats, tap, wait } from '../testing/page'

/** A game in play, with a count of what renders and what changes in the page from now on. */
function watch(props) {
  const rendered = []
  const renderCell = vi.fn(() => null)
  const children = Object.entries({ Well, Preview, Hold, Stats, KeyPad, Toolbar }).map(([name, Part]) => (
    <Profiler key={name} id={name} onRender={() => rendered.push(name)}>
      <Part />
    </Profiler>
  ))
  const game = mount({ queue: 'TOI', board: 'J.........', renderCell, children, ...props }, { as: GameProvider })
  tap('Enter')
  wait(300)
  rendered.length = 0
  renderCell.mockClear()
  const observer = new MutationObserver(() => {})
  observer.observe(game.root, { subtree: true, attributes: true, childList: true, characterData: true })
  return {
    rendered,
    drawn: () => new Set(renderCell.mock.calls.map(([{ kind }]) => kind)),
    changed: () =>
      observer.takeRecords().map(({ target }) => {
        const { layer, action, stat } = (target instanceof Element ? target : target.parentElement).dataset
        return layer ?? action ?? stat
      }),
  }
}

test('a sideways move renders nothing, and changes only the piece, its ghost and its key', () => {
  const { rendered, changed } = watch({})
  keyDown('ArrowLeft')
  expect(rendered).toEqual([])
  expect(changed().sort()).toEqual(['ghost', 'left', 'piece'])
})

test('letting go of a key publishes nothing, though time has passed', () => {
  const selector = vi.fn(() => 0)
  const Reader = () => useGame(selector)
  mount({ mode: 'zen', children: <Reader /> })
  keyDown('ArrowLeft')
  wait(50)
  selector.mockClear()
  keyUp('ArrowLeft')
  expect(selector).not.toHaveBeenCalled()
})

test('a fall renders nothing, and changes only the piece', () => {
  const { rendered, changed } = watch({})
  wait(800)
  expect([rendered, changed()]).toEqual([[], ['piece']])
})

test('a turn draws the piece again, and no row or other part', () => {
  const { rendered, drawn } = watch({})
  tap('ArrowUp')
  expect([new Set(rendered), drawn()]).toEqual([new Set(['Well']), new Set('T')])
})

test('a lock draws only the rows that it changes', () => {
  const { rendered, drawn } = watch({ board: 'LLLLLLLL..\nGGGGGGGGG.' })
  tap('Space')
  expect(drawn()).toContain('T')
  expect(drawn()).not.toContain('G')
  expect(rendered).not.toContain('KeyPad')
})

test('a time on screen refreshes alone', () => {
  const { rendered, changed } = watch({ mode: 'sprint' })
  const before = stats().time
  wait(500)
  expect(stats().time).not.toBe(before)
  expect([new Set(rendered), new Set(changed())]).toEqual([new Set(['Stats']), new Set(['time'])])
})

test('a time in whole seconds renders once a second', () => {
  const { rendered } = watch({ mode: 'rush' })
  wait(3000)
  expect([rendered, stats().timeLeft]).toEqual([['Stats', 'Stats', 'Stats'], '0:55'])
})
