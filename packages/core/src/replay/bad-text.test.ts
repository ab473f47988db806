import { describe, expect, it } from 'vitest'
import { createGame, presets } from '..'
import { ACT, END, PAUSE, PRESS, RELEASE, START } from '../game/input-log'
import { encodeReplay, restoreGame } from '.'
import { forge, seal } from './testing/forge'
import { mash } from './testing/players'
import { refusal } from './testing/refusal'

const game = createGame({ seed: 'pasted', record: true })
mash(game, 80, 1)
const text = encodeReplay(game)
const wrapped = (lineEnd) => text.replace(/.{60}/g, `$&${lineEnd}`)

it.each([
  ['spaces and blank lines', `\n\n \t${text} \n\n`],
  ['a BOM and Windows line ends', `\ufeff${wrapped('\r\n')}\r\n`],
  ['the quoting of a mail', `> ${wrapped('\n> ')}`],
  ['invisible characters', `\u200e${wrapped('\u00ad\u200b\u00a0')}`],
  ['straight quotes', `"'${text}'"`],
  ['curly quotes', `„«“${text}”»“`],
  ['a code fence', `\`\`\`\n${text}\n\`\`\``],
  ['a link', `https://example.com/play?mode=zen&replay=no#replay=${text}`],
  ['a link with more in its fragment', `https://example.com/#a=1&replay=${text}&t=5`],
  ['a link that ends a sentence', `Beat this: <https://example.com/#replay=${text}>.`],
  ['a Markdown link', `[my game](https://example.com/#replay=${text})`],
  ['a link that was broken over lines', `https://example.com/#replay=${wrapped('%0D%0A%20')}`],
  ['the end of a link', `replay=${text}`],
])('reads a replay with %s', (_, pasted) => {
  expect(encodeReplay(restoreGame(pasted))).toBe(text)
})

describe('a damaged replay', () => {
  const expectDamaged = (pasted, cause = /cut off/) =>
    expect(() => restoreGame(pasted)).toThrow(refusal('replay-damaged', cause))

  it('is refused wherever it was cut off', () => {
    for (let at = 1; at < text.length; at++) {
      expectDamaged(text.slice(0, at))
      expectDamaged(text.slice(at))
    }
  })

  it('is refused whichever character was changed, lost or doubled', () => {
    for (let at = 0; at < text.length; at++) {
      for (const put of [text[at] === '2' ? '3' : '2', 'é', '', text[at].repeat(2)]) {
        expectDamaged(text.slice(0, at) + put + text.slice(at + 1))
      }
    }
  })

  it('names letter case when that was changed', () => {
    expectDamaged(text.toUpperCase(), /letter case/)
    expectDamaged(text.toLowerCase(), /letter case/)
  })

  it.each(['', 'hello', 'https://example.com/#replay=', '{"score":1}'])('says what a replay starts with: %j', (other) =>
    expectDamaged(other, /start with "blocks1-"/),
  )

  it('is refused when two are pasted as one', () => expectDamaged(`${text}\n${text}`))

  const pressed = [0, PRESS]
  it.each([
    ['an input after the end', { inputs: [pressed, [5, END], [5, ACT]] }],
    ['time after the end', { inputs: [pressed, [5, END]], durationMs: 6 }],
    ['time in a pause', { inputs: [pressed, [5, PAUSE]], durationMs: 6 }],
    ['time before the start', { inputs: [[5, START]] }],
    ['a release of a key that is up', { inputs: [pressed, [1, RELEASE + 1]] }],
    ['a second start', { inputs: [pressed, [1, START]] }],
    ['a fraction before the start', { carryUs: 1 }],
    ['digits after its last', { extra: 'A' }],
    ['another spelling of its queue', { queue: 'tio' }],
    ['handling left out', { handling: {} }],
  ])('is refused, with a right checksum, for %s', (_, claims) => {
    expectDamaged(forge(claims), /not what a game would have recorded/)
  })

  it('is refused for a fraction of a whole millisecond, and not for one just under', () => {
    expectDamaged(forge({ inputs: [pressed], carryUs: 1000 }), /fraction/)
    expect(restoreGame(forge({ inputs: [pressed], carryUs: 999 })).snapshot().status).toBe('playing')
  })

  it('names a rule that is out of range', () => {
    expectDamaged(forge({ rules: { ...presets.zen(), width: 1e9 } }), /rules\.width/)
  })
})

it.each([
  ['format', seal('blocks2-AAAA')],
  ['rule', forge({ rules: { ...presets.zen(), quarterDrops: true } })],
  ['value of a rule', forge({ rules: { ...presets.zen(), kicks: 'other' } })],
  ['action', forge({ inputs: [[0, ACT + 15]] })],
  ['kind of input', forge({ inputs: [[0, 62]] })],
])('asks for an update when it meets a later %s', (_, later) => {
  expect(() => restoreGame(later)).toThrow(refusal('replay-version', /newer version/))
})

it.each([undefined, null, 5, {}, new Uint8Array(3)])('refuses %j, which is not text', (value) => {
  expect(() => restoreGame(value)).toThrow(refusal('invalid-argument', /replay must be text/))
})
