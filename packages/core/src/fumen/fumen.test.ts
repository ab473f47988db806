import { encoder, Field } from 'tetris-fumen'
import { describe, expect, test } from 'vitest'
import { createGame, presets } from '../index'
import { createMatch } from '../match'
import { readFumen, writeFumen } from './index'

const field = (rows, underFloor) => Field.create(rows.join('').replaceAll('.', '_').replaceAll('G', 'X'), underFloor)
const read = (text) => readFumen(text).map(({ board, queue }) => ({ rows: board ? board.split('\n') : [], queue }))
const refusal = (text) => {
  try {
    return read(text)
  } catch (error) {
    return error.code
  }
}

const ROWS = ['L........I', 'L..SS.ZZ.I', 'LLSS...ZZI', 'GGGG.GGOOI', 'GGG.GGGOOG']
// The comment is chosen to put both + and / into the code.
const CODE = encoder.encode([
  { field: field(ROWS), comment: 'Keep the well open, then spin the T into the gap. 123456789' },
])
const DIGITS = CODE.slice(5)
const wrap = (text, margin) => text.match(/.{1,30}/g).join(margin)

describe('a fumen gives the same position', () => {
  test('with a sample that has every awkward character', () => {
    for (const sign of '+/?') expect(DIGITS).toContain(sign)
  })

  test.each(
    Object.entries({
      plain: CODE,
      m115: `m115@${DIGITS}`,
      d115: `d115@${DIGITS}`,
      D115: `D115@${DIGITS}`,
      'in a query': `https://example.com/fumen/?${CODE}`,
      'in a query, among parameters': `https://example.com/?lang=en&d=${CODE}&view=list#top`,
      'in a fragment': `https://example.com/viewer/#?d=${CODE}`,
      'with %40': `https://example.com/?v115%40${DIGITS}`,
      escaped: `https://example.com/?d=${encodeURIComponent(CODE)}`,
      'escaped twice': `https://example.com/go?to=${encodeURIComponent(`/?d=${encodeURIComponent(CODE)}&a=1`)}`,
      'without its breaks': CODE.replaceAll('?', ''),
      'with + as a space': CODE.replaceAll('+', ' '),
      'with + as %20': CODE.replaceAll('+', '%20'),
      wrapped: wrap(CODE, '\r\n'),
      'wrapped and indented': `  ${wrap(CODE, ' \n  ')}\n\n`,
      'wrapped, with + as a space': wrap(CODE.replaceAll('+', ' '), '\n'),
      'with a space at each break': CODE.replaceAll('?', '? '),
      'with a BOM and quotes': `\ufeff“${CODE}”`,
      'in Markdown': `[this one](https://example.com/?${CODE})`,
      'at the end of a sentence': `Try ${CODE}.`,
      'in a question': `Have you seen ${CODE}? I like it`,
      'among words': `look at ${CODE} and tell me what you think`,
      'among words, with + as a space': `look at ${CODE.replaceAll('+', ' ')} and tell me`,
      'in Japanese': `これは「${CODE}」です。`,
      'with Japanese straight after it': `${CODE}を見て`,
      'in full-width letters': CODE.replace(/./g, (sign) => String.fromCharCode(sign.charCodeAt(0) + 0xfee0)),
      'above a mail’s footer': `Hi,\r\n\r\n${wrap(CODE, '\r\n')}\r\n\r\nSent from my phone\r\n-- \r\nme@example.com`,
      'in a quoted mail': `> ${wrap(CODE, '\n> ')}\n\nThanks`,
      'quoted twice, with + as a space': `> > ${wrap(CODE.replaceAll('+', ' '), '\n> > ')}`,
      'escaped with its brackets': encodeURIComponent(`「${CODE}」`),
      'given twice': `${CODE}\n${CODE}`,
      'as a link whose text is cut short': `[${CODE.slice(0, 20)}…](https://example.com/?${CODE})`,
    }),
  )('%s', (_, text) => {
    expect(read(text)).toEqual([{ rows: ROWS, queue: '' }])
  })
})

describe('a damaged fumen gets a message', () => {
  const plain = CODE.replaceAll('?', '')
  const places = Array.from({ length: plain.length - 5 }, (_, index) => index + 5)

  test('wherever it is cut off', () => {
    for (const at of places) expect(refusal(plain.slice(0, at)), `at ${at}`).toBe('fumen-damaged')
  })

  test('wherever it loses a character', () => {
    for (const at of places) expect(refusal(plain.slice(0, at) + plain.slice(at + 1)), `at ${at}`).toBe('fumen-damaged')
  })

  test('wherever a foreign character stands in it', () => {
    for (const at of places) {
      for (const sign of '-_*é') expect(refusal(plain.slice(0, at) + sign + plain.slice(at + 1))).toBe('fumen-damaged')
    }
  })

  test.each([
    ['in lower case', CODE.toLowerCase()],
    ['in upper case', CODE.toUpperCase()],
    ['cut off, with words after it', `${CODE.slice(0, -9)} and so on`],
    ['with a change past the end of the field', 'v115@bhJ8K8AgH'],
    ['with a cell that is no colour', 'v115@bhJAJeAgH'],
    ['with pages missing', 'v115@vhCAgHAAA'],
    ['with a piece outside the well', encoder.encode([{ operation: { type: 'I', rotation: 'spawn', x: 9, y: 3 } }])],
  ])('%s', (_, text) => {
    expect(refusal(text)).toBe('fumen-damaged')
  })

  test('as does another version, and too long a text', () => {
    expect(refusal(`v120@${DIGITS}`)).toBe('no-fumen')
    expect(refusal(CODE + ' '.repeat(20_000))).toBe('invalid-argument')
  })
})

test('damage between two pages does not pass for the end', () => {
  const page = 'bhA8SeAgH'
  expect(read(`v115@${page}${page.replace('A8', 'AA')}`)).toHaveLength(2)
  for (const rest of ['-hAASeAgH', '?bhAASe', 'bhAASe']) expect(refusal(`v115@${page}${rest}`)).toBe('fumen-damaged')
})

test('two different fumens are refused', () => {
  expect(refusal(`${CODE} or v115@vhAAgH`)).toBe('several-fumens')
})

test.each([
  ['https://example.com/?mode=sprint&seed=tuesday', 'a challenge link'],
  ['https://example.com/#replay=blocks1-AAAA', 'the replay of one game'],
  ['blockspuzzle1-AAAA', 'a puzzle'],
  ['https://example.com/short', 'a link to a page'],
  ['v105@7eEfzjB', 'version 105'],
  ['', 'holds no fumen'],
])('something else is called what it is: %s', (text, message) => {
  expect(() => readFumen(text)).toThrow(message)
})

describe('pages', () => {
  const flat = (type, x, flags) => ({ operation: { type, rotation: 'spawn', x, y: 0 }, flags })

  test('each has its own stack, and the pieces from there on as its queue', () => {
    expect(read(encoder.encode([flat('I', 1), flat('T', 5, { lock: false }), flat('T', 5), flat('O', 8)]))).toEqual([
      { rows: [], queue: 'ITO' },
      { rows: ['IIII......'], queue: 'TO' },
      { rows: ['IIII......'], queue: 'TO' },
      { rows: ['.....T....', 'IIIITTT...'], queue: 'O' },
    ])
  })

  test('a piece that is only shown is dealt first', () => {
    expect(read(encoder.encode([flat('L', 4, { lock: false })]))).toEqual([{ rows: [], queue: 'L' }])
  })

  test('a quiz gives the queue and the held piece', () => {
    const pages = readFumen(encoder.encode([{ ...flat('T', 1), comment: '#Q=[S](T)IO;a note' }, {}]))
    expect(pages.map(({ queue, held }) => `${held} ${queue}`)).toEqual(['S TIO', 'S IO'])
  })

  test.each([' so it looks', ' I like it', ';lots to see', '\nJust so', 'です'])(
    'words after a quiz are no pieces: %j',
    (words) => {
      const pages = [{ ...flat('T', 1), comment: `#Q=[](T)IO${words}` }, flat('I', 5), flat('O', 8), {}]
      expect(readFumen(encoder.encode(pages)).map(({ queue }) => queue)).toEqual(['TIO', 'IO', 'O', ''])
    },
  )

  test.each(['#Q=[](T) I O', '#Q=[](t)io', '#Q= [] (T) IO;a note'])('a quiz may be typed as %j', (comment) => {
    expect(read(encoder.encode([{ comment }]))[0].queue).toBe('TIO')
  })

  test('a last run that is counted too long, and changes nothing, does no harm', () => {
    expect(read('v115@bhC8DeD8JeAgH')).toEqual([{ rows: ['GGG....GGG'], queue: '' }])
  })

  test('the row under the floor is left out', () => {
    expect(read(encoder.encode([{ field: field(ROWS, 'XXXXXXXXX_') }]))[0].rows).toEqual(ROWS)
  })

  test('a stack of 23 rows, one of them full, can be played', () => {
    const rows = [...Array(22).fill('G.........'), 'GGGGGGGGGG']
    const [{ board, fullRows }] = readFumen(encoder.encode([{ field: field(rows) }]))
    expect(fullRows).toBe(1)
    expect(board).toBe(rows.slice(0, 22).join('\n'))
    expect(createGame({ rules: presets.zen({ height: 26 }), board }).snapshot().status).toBe('ready')
  })
})

describe('export', () => {
  const write = (options, start) => {
    const game = createGame({ rules: presets.zen(options), seed: 'export', ...start })
    return writeFumen(game)
  }

  test('reads back as the same stack, with the pieces in view', () => {
    expect(read(write({}, { board: ROWS.join('\n'), queue: 'TIOSZLJ' }))).toEqual([{ rows: ROWS, queue: 'TIOSZL' }])
  })

  test('a position reads back whole', () => {
    const position = { board: ROWS.join('\n'), queue: 'TIO', held: 'S' }
    expect(readFumen(writeFumen(position))).toMatchObject([{ ...position, fullRows: 0 }])
  })

  test('leaves out rows that are about to go', () => {
    const game = createGame({ rules: presets.marathon(), board: 'T.........\nGGG....GGG', queue: 'IOOOOOO' })
    game.act('hardDrop')
    expect(read(writeFumen(game))).toEqual([{ rows: ['T.........'], queue: 'OOOOO' }])
  })

  test('refuses a match in place of one of its games', () => {
    expect(() => writeFumen(createMatch({ players: [{}, {}] }))).toThrow('game must be a game from createGame')
  })

  test('draws pentominoes grey', () => {
    expect(read(write({ pieces: 'pentominoes' }, { board: 'PPP.....TT' }))).toEqual([
      { rows: ['GGG.....GG'], queue: '' },
    ])
  })

  test('refuses a stack that a fumen cannot hold', () => {
    expect(() => write({ width: 8 })).toThrow('10 wide, not 8')
    expect(() => write({ height: 30, garbageRows: 24 })).toThrow('up to 23 rows, not 24')
    expect(read(write({ height: 30, garbageRows: 23 }))[0].rows).toHaveLength(23)
  })
})
