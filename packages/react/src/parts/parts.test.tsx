import { createGame, presets } from '@blocks/core'
import { Autoplay, BlocksGame, Effects, GameProvider, Hold, KeyPad, Preview, ReplayViewer } from '@blocks/react'
import { Announcer, Screens, Sound, Stats, Study, Toolbar, Well } from '@blocks/react'
import { act, fireEvent, screen } from '@testing-library/react'
import { createRef, Fragment } from 'react'
import { describe, expect, test, vi } from 'vitest'
import { all, button, click, failureOf, hasButton, kindsIn, mount, overlay, part } from '../testing/page'
import { show, stats, status, tap } from '../testing/page'
import { dropPieces } from '../testing/play'
import { recordGame } from '../testing/record'

const mountParts = (children, props?) => mount({ mode: 'zen', ...props, children }, { as: GameProvider })

/** Rows of cells as text, top first, with `+` for the ghost. */
const pictureOf = (element) =>
  [...element.children].map((row) =>
    [...row.children].map(({ dataset }) => dataset.kind ?? ('ghost' in dataset ? '+' : '.')).join(''),
  )
const stack = () => pictureOf(screen.getByRole('img', { name: 'Well' }))
const shapesIn = (name) => [...part(name).querySelectorAll('[role=img] > * > *')].map(pictureOf)
const nameOf = (name) => part(name).querySelector('[role=img]').getAttribute('aria-label')

/** Where a layer of the well puts its cells, by adding up their transforms. */
function cellsOn(name) {
  const [layer] = all(`[data-layer=${name}]`)
  const shift = ({ style }) => style.transform.match(/-?\d+/g)?.map((percent) => percent / 100) ?? [0, 0]
  const [left, up] = shift(layer)
  return [...layer.children].map(shift).map(([x, y]) => ({ x: left + x, y: 0 - (up + y) }))
}

test.each(
  [
    ['GameProvider', 'game', GameProvider, Fragment],
    ['BlocksGame', 'game', BlocksGame, Fragment],
    ['ReplayViewer', 'game', ReplayViewer, Fragment, { replay: recordGame().replay }],
    ['ReplayViewer with bad text', 'fault', ReplayViewer, Fragment, { replay: 'nonsense' }],
    ['Well', 'well', Well, GameProvider],
    ['Preview', 'preview', Preview, GameProvider],
    ['Hold', 'hold', Hold, GameProvider],
    ['KeyPad', 'keypad', KeyPad, GameProvider],
    ['Stats', 'stats', Stats, GameProvider],
    ['Toolbar', 'toolbar', Toolbar, GameProvider],
    ['Well alone', 'well', Well, Fragment],
    ['Preview alone', 'preview', Preview, Fragment],
    ['Hold alone', 'hold', Hold, Fragment],
  ].map(([title, name, Part, Around, props]) => ({ title, name, Part, Around, props })),
)('$title passes className, style, ref and attributes to its root', ({ name, Part, Around, props }) => {
  const [ref, onMouseDown] = [createRef<HTMLElement>(), vi.fn()]
  const complain = vi.spyOn(console, 'error')
  show(
    <Around>
      <Part {...props} {...{ ref, onMouseDown }} className="mine" style={{ margin: 3 }} id="it" data-own="yes" />
    </Around>,
  )
  const root = part(name)
  fireEvent.mouseDown(root)
  expect(ref.current).toBe(root)
  expect([root.id, root.dataset.own, root.style.margin]).toEqual(['it', 'yes', '3px'])
  expect([root.classList.contains('mine'), root.classList.length > 1]).toEqual([true, true])
  expect(onMouseDown).toHaveBeenCalledOnce()
  expect(complain).not.toHaveBeenCalled()
})

test.each(Object.entries({ KeyPad, Stats, Toolbar, Screens, Effects, Sound, Study, Autoplay, Announcer }))(
  '%s outside a provider says that it needs one',
  (name, Part) => expect(failureOf(<Part />).message).toBe(`${name} must be inside a <GameProvider>.`),
)

describe('Well', () => {
  test('draws the stack, with each filled cell’s kind', () => {
    mountParts(<Well />, { options: { width: 6, height: 6 }, board: 'G....J', queue: 'T' })
    tap('Space')
    expect(stack().slice(-3)).toEqual(['......', '..T...', 'GTTT.J'])
  })

  test.each(['tetrominoes', 'pentominoes'])('keeps the piece and its ghost where the game has them: %s', (pieces) => {
    const game = mountParts(<Well />, { options: { pieces }, seed: 'tuesday' })
    for (const key of 'A S X X D D Z C S X Space A X Space C Z Space'.split(' ')) {
      tap(key)
      const { active, ghost } = game.snapshot()
      expect([cellsOn('piece'), cellsOn('ghost')]).toEqual([active.cells, ghost])
      expect(kindsIn(all('[data-layer=piece]')[0])).toBe(active.kind.repeat(active.cells.length))
    }
  })

  test('marks the cells that blocked the new piece, and offers another game', () => {
    const game = mountParts(<Well />, { mode: 'handheld', options: { height: 6 } })
    dropPieces(game)
    expect(cellsOn('blocked')).toEqual(game.snapshot().over.cells)
    expect(cellsOn('blocked')).not.toEqual([])
    expect(overlay().textContent).toContain('Game over')
    click('Play again')
    expect([status(), all('[data-layer=blocked]')]).toEqual(['playing', []])
  })

  test.each(['handheld', 'rush'])('shows all four cells of a new I that is turned in %s', (mode) => {
    mountParts(<Well />, { mode, queue: 'I' })
    tap('X')
    expect(cellsOn('piece').at(-1).y).toBe(20)
    expect(stack()).toHaveLength(21)
  })

  test('draws the field smaller while a piece or the stack passes its headroom', () => {
    const board = 'G.GGGGGGGG\n'.repeat(4)
    mountParts(<Well />, { options: { height: 4 }, board, queue: 'JI' })
    const field = () => screen.getByRole('img', { name: 'Well' }).parentElement
    expect([stack().length, field().style.transform]).toEqual([6, ''])
    tap('X')
    expect([stack().length, field().style.transform]).toEqual([7, `scale(${6 / 7})`])
    tap('Space')
    expect(stack().slice(0, 3).join('')).toMatch(/^\.*J.*J.*J.*J/)
  })

  test('has no cards with overlay={false}', () => {
    mountParts(<Well overlay={false} />)
    expect(overlay()).toBeNull()
  })

  test('draws a diagram from plain props', () => {
    const active = { kind: 'O', cells: [{ x: 3, y: 3 }] }
    show(<Well board={'T...\nGGGG'} height={4} active={active} ghost={[{ x: 3, y: 1 }]} clearing={[0]} theme="dark" />)
    expect(stack()).toEqual(['...O', '....', 'T..+', 'GGGG'])
    expect(all('[data-row=clearing]').map(kindsIn)).toEqual(['GGGG'])
    expect(part('well').dataset.blocksTheme).toBe('dark')
  })

  test('reads a pasted picture as it reads a clean one', () => {
    show(<Well board={'\ufeff\r\n   t_0.\r\n\r\n\t#xgi  \r\n'} />)
    expect(stack()).toEqual(['T...', 'GGGI'])
  })

  test('with no props is an empty diagram, 10 by 20', () => {
    show(<Well />)
    expect(stack()).toEqual(Array(20).fill('..........'))
  })

  test('with a board stays a diagram inside a game', () => {
    mountParts(<Well board="SS.." />)
    tap('Space')
    expect(stack()).toEqual(['SS..'])
  })
})

describe('Preview', () => {
  test('shows as many of the coming pieces as it is asked for, and follows the game', () => {
    mountParts(<Preview count={2} />, { queue: 'OTIL' })
    expect([nameOf('preview'), shapesIn('preview')]).toEqual(['Next: T, I', [['.T.', 'TTT'], ['IIII']]])
    tap('Space')
    expect(nameOf('preview')).toBe('Next: I, L')
  })

  test('shows no more than the mode allows', () => {
    mountParts(<Preview count={5} />, { mode: 'rush' })
    expect(shapesIn('preview')).toHaveLength(1)
  })

  test.each(['SO', ' s, o ', ['S', 'O']].map((next) => ({ next })))('draws $next from plain props', ({ next }) => {
    show(<Preview next={next} />)
    expect(shapesIn('preview')).toEqual([
      ['.SS', 'SS.'],
      ['OO', 'OO'],
    ])
  })

  test('draws the 18 pentominoes, each in a shape of its own', () => {
    const game = createGame({ rules: presets.zen({ pieces: 'pentominoes', height: 40 }) })
    const kinds = Array.from({ length: 18 }, (_, turn) => {
      const { kind } = game.snapshot().active
      for (let step = 0; step < 5; step++) game.act(turn % 2 ? 'left' : 'right')
      game.act('hardDrop')
      return kind
    })
    show(<Preview next={kinds} pieces="pentominoes" />)
    expect(kindsIn(part('preview'))).toHaveLength(90)
    expect(new Set(shapesIn('preview').map((rows) => rows.join().replace(/\w/g, '#'))).size).toBe(18)
  })
})

describe('Hold', () => {
  const isUsed = () => part('hold').hasAttribute('data-used')

  test('shows the held piece, dimmed until the next one enters', () => {
    mountParts(<Hold />, { queue: 'LIO' })
    expect([nameOf('hold'), isUsed()]).toEqual(['Hold: none', false])
    tap('C')
    expect([nameOf('hold'), shapesIn('hold'), isUsed()]).toEqual(['Hold: L', [['..L', 'LLL']], true])
    tap('Space')
    expect(isUsed()).toBe(false)
    tap('P')
    expect(isUsed()).toBe(false)
  })

  test('is absent from a mode without hold', () => {
    mountParts(<Hold />, { options: { hold: false } })
    expect(part('hold')).toBeNull()
  })

  test('draws from plain props', () => {
    show(<Hold kind="j" used />)
    expect([shapesIn('hold'), isUsed()]).toEqual([[['J..', 'JJJ']], true])
  })
})

test('Stats shows the figures asked for, in that order, each under its name', () => {
  mountParts(<Stats show={['pieces', 'quads', 'stage']} />)
  tap('Space')
  expect(all('dt').map((name) => name.textContent)).toEqual(['Pieces', 'Tetris clears', 'Stage'])
  expect(stats()).toEqual({ pieces: '1', quads: '0', stage: '–' })
})

describe('Toolbar', () => {
  const tools = () => all('[data-tool]').map((tool) => tool.dataset.tool)

  test('has pause, sound and, third, the ghost in Handheld', () => {
    mount({ tools: <button>Share</button> })
    expect(tools()).toEqual(['pause', 'sound', 'ghost', 'help', 'settings'])
    expect(part('toolbar').lastChild).toBe(button('Share'))
  })

  test('keeps a host’s tools in view and in place, however little room there is', () => {
    vi.spyOn(Element.prototype, 'getBoundingClientRect').mockImplementation(function () {
      return new DOMRect(0, 0, this.matches('.blocks-toolbar') ? 10 : 30, 30)
    })
    const mounted = vi.fn()
    mount({ tools: <button ref={mounted}>Share</button> })
    const inRow = [...part('toolbar').querySelectorAll(':scope > button')]
    expect(inRow.map((tool) => tool.dataset.tool ?? tool.textContent)).toEqual(['pause', 'Share', 'more'])
    expect([mounted.mock.calls.length, part('toolbar').dataset.wraps]).toEqual([1, ''])
  })

  test('makes room for a host’s tool that grows', async () => {
    vi.stubGlobal(
      'ResizeObserver',
      class {
        observe() {}
        disconnect() {}
      },
    )
    const widthOf = (element) => (element.matches('.blocks-toolbar') ? 10 : element.textContent.length)
    vi.spyOn(HTMLElement.prototype, 'offsetWidth', 'get').mockImplementation(function () {
      return widthOf(this)
    })
    vi.spyOn(Element.prototype, 'getBoundingClientRect').mockImplementation(function () {
      return new DOMRect(0, 0, widthOf(this), 30)
    })
    const game = mount({ tools: <b>…</b> })
    expect(tools()).not.toContain('more')
    await act(async () => game.update({ tools: <b>Signed in as a guest</b> }))
    expect(tools()).toContain('more')
  })

  test('lets a field among a host’s tools take the mouse', () => {
    mount({ tools: <select aria-label="Music" /> })
    expect(fireEvent.mouseDown(screen.getByLabelText('Music'))).toBe(true)
  })

  test('offers help and settings only with Screens, and undo and hint only with Study', () => {
    mountParts(<Toolbar />)
    expect([tools(), hasButton('Settings')]).toEqual([['pause', 'sound'], false])
  })

  test('pauses, and leaves the keys with the game', () => {
    const game = mount({ autoFocus: false })
    act(() => game.controls.start())
    click('Pause')
    expect([status(), button('Pause').getAttribute('aria-pressed')]).toEqual(['paused', 'true'])
    expect(document.activeElement).toBe(game.root)
  })

  test('hides the ghost without touching the game, remembers that, and only in a mode with the switch', () => {
    const game = mount()
    tap('ArrowLeft')
    const before = game.snapshot()
    click('Ghost')
    expect([cellsOn('ghost'), game.snapshot()]).toEqual([[], before])
    game.unmount()
    const later = mount()
    expect(cellsOn('ghost')).toEqual([])
    later.update({ mode: 'marathon' })
    expect(cellsOn('ghost')).toHaveLength(4)
  })
})

describe('renderCell', () => {
  const renderCell = ({ kind }) => <u>{kind}</u>

  test('draws inside every filled cell of a game, and no other', () => {
    const { root } = mount({ mode: 'zen', board: 'G.........', renderCell })
    tap('C')
    expect(all('u').map((mark) => mark.parentElement)).toEqual(all('[data-kind]'))
    expect(all('u').reduce((text, mark) => text + mark.textContent, '')).toBe(kindsIn(root))
    expect(all('u')).toHaveLength(1 + 4 + 4 + 5 * 4)
  })

  test('of a part comes before the provider’s', () => {
    mountParts(<Hold kind="O" renderCell={() => <s />} />, { renderCell })
    expect([all('s').length, all('u').length]).toEqual([4, 0])
  })

  test('works in a diagram', () => {
    show(<Well board="T.G" renderCell={renderCell} />)
    expect(part('well').textContent).toBe('TG')
  })
})

test.each([
  ['a ragged picture', <Well board={'GG.\nG.'} />, /board/],
  ['a picture taller than its well', <Well board={'G.\nG.'} height={1} />, /board/],
  ['a letter that is no piece', <Well board="Q.." />, /"Q"/],
  ['a huge well', <Well width={1e6} />, /width/],
  ['an unknown piece to come', <Preview next="TQ" />, /"Q"/],
  ['a negative count', <Preview count={-1} />, /count.*-1/],
  ['an unknown held piece', <Hold kind="Q" />, /"Q"/],
  ['an unknown theme', <Well theme="pink" />, /theme.*"pink"/],
  ['an unknown figure', <GameProvider children={<Stats show={['lives']} />} />, /show.*score.*"lives"/],
])('%s is refused by name', (_, element, message) => {
  expect(failureOf(element)).toMatchObject({ name: 'BlocksError', message: expect.stringMatching(message) })
})
