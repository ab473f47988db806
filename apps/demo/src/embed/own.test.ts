import { unzipSync, strFromU8 } from 'fflate'
import { describe, expect, test, vi } from 'vitest'
import { readAddress } from './address'
import { readDesign } from './design'
import { takeFile } from './files'
import { zipFolder } from './folder'
import { leftOutOf, SNIPPETS } from './snippets'

const design = (texts, query = '', files = {}) => readDesign(new URLSearchParams(query), 'en', { texts, files })
const parse = (html) => new DOMParser().parseFromString(html, 'text/html')

describe('an address', () => {
  test.each([
    'https://example.com/a',
    ' example.com/a\r\n',
    'HTTPS://Example.COM/a',
    '<https://example.com/a>',
    '“https://example.com/a”',
    '\ufeffhttps://exam\u200bple.com/a\u00a0',
    'ｈｔｔｐｓ：／／ｅｘａｍｐｌｅ．ｃｏｍ／a',
    '//example.com/a',
  ])('%j is read', (typed) => expect(readAddress(typed)).toBe('https://example.com/a'))

  test('keeps its path as it is', () => {
    expect(decodeURI(readAddress('example.com/Ａ–b?c=D#e'))).toBe('https://example.com/Ａ–b?c=D#e')
  })

  test.each([
    'javascript:alert(1)',
    ' JaVa\u200bScript:alert(1)',
    'java\nscript:alert(1)',
    'javascript://example.com/%0aalert(1)',
    'javascript:1;alert(1)',
    'data:text/html,a',
    'file:///a',
    'https://user:word@example.com',
    'info@example.com',
    'see example.com',
    '/terms',
    'terms',
    'https://',
  ])('%j is refused', (typed) => expect(readAddress(typed)).toBeUndefined())
})

test.each([
  [{ linkText: 'Go', linkAddress: 'javascript:alert(1)' }, { linkAddress: 'addressProblem' }],
  [{ linkText: 'Go' }, { linkAddress: 'addressMissing' }],
  [{ termsAddress: 'two words' }, { termsAddress: 'addressProblem' }],
  [{ server: 'example.com' }, { board: 'boardProblem' }],
  [{ server: 'example.com/?a', board: 'daily' }, { server: 'addressProblem' }],
  [{ board: 'my board' }, { server: 'addressMissing', board: 'boardProblem' }],
])('%j is marked, and nothing is handed out', (texts, textFaults) => {
  const read = design(texts)
  expect([read.textFaults, read.embedding]).toEqual([textFaults, undefined])
})

test('pasted words become one plain line', () => {
  expect(design({ welcome: '\ufeff Win\u00a0a\r\nbun\0' }).embedding.own.welcome).toBe('Win a bun')
})

test('a mistyped colour is not handed out as another', () => {
  expect(design({}, 'color-case=12345g')).toMatchObject({ unreadColor: 'case', embedding: undefined })
})

test('a side may be as small as the game allows', () => {
  expect(design({}, 'box-width=200&box-height=239').embedding).toMatchObject({ width: 200, height: 239 })
  expect(design({}, 'box-width=199').embedding).toBeUndefined()
})

test('the page’s address names no server and no words', () => {
  const { embedding } = design({}, 'server=https://example.com&board=daily&leaderboard=daily&heading=Hello')
  expect(SNIPPETS.script(embedding)).not.toMatch(/example|daily|Hello/)
})

test('a leaderboard takes the place of the rules, but in the iframe, which says what it leaves out', () => {
  const texts = { server: 'Scores.example.com/', board: ' ｃｕｐ ' }
  const { embedding } = design(texts, 'mode=ultra&time-limit=60&seed=a&theme=dark')
  expect(SNIPPETS.script(embedding)).toContain(
    '<blocks-game server="https://scores.example.com" leaderboard="cup" theme="dark"\n',
  )
  expect(SNIPPETS.iframe(embedding)).toContain(
    'frame.html?mode=ultra&amp;time-limit-ms=60000&amp;theme=dark&amp;seed=a"',
  )
  expect(Object.keys(SNIPPETS).filter((kind) => leftOutOf(kind, embedding))).toEqual(['iframe'])
})

const TRICKY = `"'></title></script><img src=x> &amp; {a} \\ \${b} <!--`
const WORDS = ['heading', 'welcome', 'linkText', 'terms', 'playWord']
const tricky = { ...Object.fromEntries(WORDS.map((name) => [name, TRICKY])), linkAddress: `example.com/'"><b>` }

function expectAsText(page) {
  const children = [...page.querySelectorAll('blocks-game *')]
  expect(children.map(({ slot, textContent }) => [slot, textContent])).toEqual(
    ['header', 'ready', 'result', 'footer'].map((slot) => [slot, TRICKY]),
  )
  expect(page.querySelector('img')).toBeNull()
  expect(page.querySelector('a').getAttribute('href')).toBe("https://example.com/'%22%3E%3Cb%3E")
}

/** Runs a script that sets up a game, and gives what it set. */
function setBy(code) {
  const game = {}
  new Function('document', code)({ querySelector: () => game, currentScript: { previousElementSibling: game } })
  return game
}

test('words stay text in the snippets', () => {
  const { embedding } = design(tricky)
  const page = parse(SNIPPETS.script(embedding))
  expectAsText(page)
  expect(setBy(page.querySelector('blocks-game + script').textContent)).toEqual({ labels: { play: TRICKY } })
  expect(parse(SNIPPETS.folder(embedding)).querySelector('iframe').title).toBe(TRICKY)
  const literals = SNIPPETS.react(embedding).match(/"\\"'(\\.|[^"\\])*"/g)
  expect(literals.map((literal) => JSON.parse(literal))).toEqual(WORDS.map(() => TRICKY))
})

describe('the folder', () => {
  async function folderOf(embedding) {
    const files = unzipSync(new Uint8Array(await (await zipFolder(embedding)).arrayBuffer()))
    return Object.fromEntries(
      Object.entries(files).map(([path, bytes]) => [path.replace(/.*?\//, ''), strFromU8(bytes)]),
    )
  }

  test('keeps words as text, and takes nothing from a file’s name', async () => {
    vi.stubGlobal('fetch', async (address) => new Response(address))
    const file = (type) => new File(['content'], `../${TRICKY}.WAV`, { type })
    const files = { t: file('image/png'), music: file('audio/wav'), clear: file('audio/wav') }
    const folder = await folderOf(design(tricky, 'game-lang=de', files).embedding)
    expect(Object.keys(folder)).toEqual([
      ...['index.html', 'settings.js', 'pictures/t.png', 'music.wav'],
      ...['blocks-lang-de.js', 'blocks-game.js', 'THIRD-PARTY-NOTICES.txt'],
    ])
    const page = parse(folder['index.html'])
    expectAsText(page)
    expect(page.title).toBe(TRICKY)
    const sound = `data:audio/wav;base64,${btoa('content')}`
    expect(setBy(folder['settings.js'])).toEqual({
      labels: { play: TRICKY },
      sounds: { clear1: sound, clear2: sound, clear3: sound, clear4: sound },
    })
  })

  test.each([{ status: 503 }, { headers: { 'content-type': 'text/html' } }])(
    'is not made without the game’s script: %j',
    async (answer) => {
      vi.stubGlobal('fetch', async () => new Response('<html>', answer))
      await expect(zipFolder(design({}).embedding)).rejects.toThrow('is missing')
    },
  )
})

test('a file that is too large is refused before it is read', async () => {
  expect(await takeFile('logo', { size: 2_000_001 })).toBe('tooLarge')
  expect(await takeFile('music', { size: 10_000_001 })).toBe('tooLarge')
})
