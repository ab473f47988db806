import { describe, expect, test } from 'vitest'
import { makeLink, pageAddress, readLink } from './link'

const SITE = 'https://example.com'
const PAGES = [
  ...['/', '/games/blocks.html', '/?page=play&room=12', '/index.php?/play', '/?q=a%20b+c&flag'],
  ...['/#/play', '/#!/play', '/#play', '/#/hotel?room=12&match=7', '/?lang=de#/play/2', '/#tab=games&x=1', '/#/a#b'],
].map((path) => SITE + path)
const LONG = `blocksmatch1-${'Ab_-'.repeat(1000)}0123abcd`

describe.each(PAGES)('a link from %s', (page) => {
  test('leaves the route as it is, and carries the room', () => {
    const [link, from] = [new URL(makeLink('room', 'bako-timu', page)), new URL(page)]
    expect(link.pathname).toBe(from.pathname)
    expect(link.search.startsWith(from.search)).toBe(true)
    expect(link.hash).toBe(from.hash || '#room=bako-timu')
    expect([readLink('room', link.href), readLink('match', link.href)]).toEqual(['bako-timu', undefined])
    expect(pageAddress(link.href)).toBe(page)
  })

  test('sends no long replay to the server', () => {
    const link = makeLink('match', LONG, page)
    expect([link.startsWith(page), link.split('#')[0]]).toEqual([true, page.split('#')[0]])
    expect([readLink('match', link), pageAddress(link)]).toEqual([LONG, page])
  })

  test('takes the place of the one that the player came by', () => {
    for (const cameBy of [makeLink('room', 'first', page), makeLink('match', LONG, page)]) {
      expect(makeLink('room', 'second', cameBy)).toBe(makeLink('room', 'second', page))
    }
  })

  test('is not found in what the host has put there', () => {
    expect([readLink('room', page), readLink('match', page)]).toEqual([undefined, undefined])
  })
})

const TAILS = ['', '.', '...', '),', '!?', '"', '>', '**', '_', '`', ' ', '。', '」', '”', '…', '\u200b', '\r\n']

test.each([...TAILS, '&fbclid=1', '?utm_source=chat'])('a room is read from a link that is followed by %j', (tail) => {
  for (const room of ['bako-timu', 'a+b & c=50%', '昼休み', 'lunch!', '(a)', 'the.end']) {
    expect(readLink('room', new URL(makeLink('room', room, SITE) + tail).href)).toBe(room)
  }
})

test.each(['#ROOM=lunch', '#room%3Dlunch', '#room%253Dlunch', '?a=1&amp;blocks-room=lunch#/play'])(
  'a room is read from %s',
  (address) => expect(readLink('room', `${SITE}/${address}`)).toBe('lunch'),
)
