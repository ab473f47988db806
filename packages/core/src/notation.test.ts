import { describe, expect, test } from 'vitest'
import { createGame, presets } from './index'
import { expectRefusal } from './testing/refusal'

const rules = presets.zen({ width: 5, height: 4 })
const pentominoes = { ...rules, pieces: 'pentominoes' }

describe('a board', () => {
  test.each([
    ['clean text', 'T....\nGG.IZ'],
    ['small letters', 't....\ngg.iz'],
    ['Windows line ends', 'T....\r\nGG.IZ\r\n'],
    ['old Mac line ends', 'T....\rGG.IZ'],
    ['a byte order mark', '\ufeffT....\nGG.IZ'],
    ['indentation and blank lines', '\n\t T....  \n \n\u00a0GG.IZ\n\n'],
    ['the other marks', 'T_0._\n#x0IZ'],
  ])('stands on the floor, given with %s', (_name, board) => {
    expect(createGame({ rules, board }).snapshot().rows.slice(0, 3)).toEqual(['GG.IZ', 'T....', '.....'])
  })

  test('keeps X as a piece where there is one', () => {
    expect(createGame({ rules: pentominoes, board: 'X#F..' }).snapshot().rows[0]).toBe('XGF..')
  })

  test.each([
    ['a full row', 'T....\n\nGGGGG', 'line 3', 'full'],
    ['a short row', 'T....\r\nGG.', 'line 2', '5 wide'],
    ['a long row', 'T.....', 'line 1', '5 wide'],
    ["another set's letter", 'F....', 'line 1', '"F"'],
    ['a letter that only looks like one', 'ı....', 'line 1', '"ı"'],
    ['too many rows', 'G....\n'.repeat(5), '5 rows', '4 tall'],
    ['a list', ['G....'], 'board', 'text'],
    ['a megabyte', '.'.repeat(1e6), 'board', '20000'],
  ])('is refused with %s', (_name, board, ...words) => {
    expectRefusal(() => createGame({ rules, board }), 'invalid-board', ...words)
  })

  test('is refused together with garbageRows', () => {
    expectRefusal(
      () => createGame({ rules: presets.zen({ garbageRows: 1 }), board: 'G.........' }),
      'invalid-board',
      'garbageRows',
    )
  })
})

describe('a queue', () => {
  test.each(['TIO', 'tio', ' T, i,O\r\n', '\ufeffT\tI\u00a0O,'])('is read from %j', (queue) => {
    const { active, next } = createGame({ queue }).snapshot()
    expect([active.kind, next[0], next[1]]).toEqual(['T', 'I', 'O'])
  })

  test('may have 100,000 letters, separators aside', () => {
    expect(createGame({ queue: 'S, '.repeat(100_000) }).snapshot().next).toEqual(['S', 'S', 'S'])
  })

  test.each([
    ['a stray letter', 'T, I, X', 'letter 3', 'IJLOSTZ'],
    ['garbage', 'G', 'letter 1', '"G"'],
    ['an emoji', 'T🙂', 'letter 2', '🙂'],
    ['one letter too many', 'T'.repeat(100_001), 'queue', '100000'],
    ['a list', ['T'], 'queue', 'text'],
  ])('is refused with %s', (_name, queue, ...words) => {
    expectRefusal(() => createGame({ queue }), 'invalid-queue', ...words)
  })
})
