import { describe, expect, it } from 'vitest'
import { createGame } from '..'
import { createMatch, encodeMatch, restoreMatch } from '../match'
import { encodeReplay, restoreGame } from '.'
import { mash } from './testing/players'

const game = createGame({ seed: 'pasted', record: true })
const match = createMatch({ seed: 'pasted', record: true, players: [{}, {}] })
mash(game, 80, 1)
match.games[0].press('left')
match.advance(900)

const wrap = (text, lineEnd) => text.replace(/.{31}/g, `$&${lineEnd}`)

describe.each([
  ['replay', encodeReplay(game), (pasted) => encodeReplay(restoreGame(pasted))],
  ['match', encodeMatch(match), (pasted) => encodeMatch(restoreMatch(pasted))],
])('a pasted %s', (key, text, reread) => {
  const link = `https://example.com/#${key}=${text}`

  it.each([
    ['words before and after', `Look at this ${text} and beat it`],
    ['words after its link', `${link} what a game`],
    ['a full stop', `${text}.`],
    ['corner brackets', `「${text}」`],
    ['Japanese with no spaces', `見て${link}すごい。`],
    ['brackets', `(${text})`],
    ['the marks of emphasis', `**_${text}_**`],
    ["a mail's quoting and footer", `Hi,\n\n> ${wrap(link, '\r\n> ')}\n\n-- \nSent from my phone`],
    ['a break inside its heading', `https://example.com/#${key}=blo\n${text.slice(3)}`],
    ["a redirect's escapes", `https://example.org/out?to=${encodeURIComponent(link)}&sa=D`],
    ['two redirects', encodeURIComponent(`https://example.org/?to=${encodeURIComponent(`${link} hi`)}`)],
    ['escaped hyphens', link.replaceAll('-', '%2D').replaceAll('_', '%5f')],
    ['a shortened copy before it', `[${link.slice(0, 60)}…](${link})`],
    ['a stray percent sign', `100% ${text}`],
  ])('opens with %s', (_, pasted) => {
    expect(reread(pasted)).toBe(text)
  })

  it('is refused when its end is missing, whatever follows', () => {
    expect(() => reread(`${link.slice(0, -1)} and more`)).toThrow(/cut off/)
  })

  it.each([
    ['https://example.com/?mode=sprint&seed=bako-timu', 'challenge', /a challenge link/],
    ['https://example.com/?room=lunch', 'room', /an online room/],
    ['https://example.com/fumen/?v115@vhAAgH', 'fumen', /a fumen code/],
    ['https://example.com/?puzzle=blockspuzzle1-AAAA', 'puzzle', /a puzzle/],
    ['https://example.com/about', 'link', /a link to a page/],
    key === 'replay' ? [encodeMatch(match), 'match', /of a match/] : [encodeReplay(game), 'replay', /of one game/],
  ])('is not confused with %s', (other, found, message) => {
    const expected = { code: 'replay-damaged', found, message: expect.stringMatching(message) }
    expect(() => reread(other)).toThrow(expect.objectContaining(expected))
  })

  it.each(['A ', '-', 'blocks1-', '=blocksmatch1-', '%25'])('gets through 400 kB of %j after it is cut off', (unit) => {
    expect(() => reread(text.slice(0, -1) + unit.repeat(400_000 / unit.length))).toThrow(/cut off/)
  })
})
