import { presets } from '@blocks/core'
import { parseSetup } from '@blocks/react'
import { expect, test } from 'vitest'
import { version } from '../../../../package.json'
import { readMatchParameters } from '../link/read-match'
import { brandIn } from './brand'
import { readDesign } from './design'
import { SNIPPETS } from './snippets'

const seed = `"'></blocks-game><img src=x> &amp; {a} \\ </script>`
const embedding = { game: { mode: 'rush', theme: 'dark', seed }, width: 300, height: 500 }
const elementsOf = (html) => [
  ...new DOMParser().parseFromString(`<body>${html}`, 'text/html').body.querySelectorAll('*'),
]

test('the script snippet keeps a seed as text', () => {
  const elements = elementsOf(SNIPPETS.script(embedding))
  expect(elements.map(({ localName }) => localName)).toEqual(['script', 'blocks-game'])
  expect(elements[1].getAttribute('seed')).toBe(seed)
})

test('the script snippet keeps its room before its script comes', () => {
  expect(elementsOf(SNIPPETS.script(embedding))[1].style).toMatchObject({ display: 'block', height: '500px' })
})

test('the iframe snippet keeps a seed as text', () => {
  const [frame, ...others] = elementsOf(SNIPPETS.iframe(embedding))
  expect(others).toEqual([])
  expect(Object.fromEntries(new URL(frame.src).searchParams)).toEqual(embedding.game)
})

test('the React snippet keeps a seed as text', () => {
  const [, literal] = /seed=\{(".*")\} style/.exec(SNIPPETS.react(embedding))
  expect(JSON.parse(literal)).toBe(seed)
  expect(literal).not.toContain('<')
})

test('what is not chosen is left out', () => {
  for (const snippet of Object.values(SNIPPETS)) {
    expect(snippet({ ...embedding, game: { mode: 'zen', theme: undefined, seed: undefined } })).not.toMatch(
      /theme|seed/,
    )
  }
})

const branded = {
  ...embedding,
  game: {
    mode: 'zen',
    options: { width: 8, hold: false },
    handling: {},
    theme: 'light',
    lock: ['theme'],
    hideSettings: true,
  },
  language: 'zh-CN',
  brand: { case: '#102030', panel: '#fff4e2', text: '#3a1c12', accent: '#ffcc00' },
}

test('the script snippet has the language, the options and the colours', () => {
  const [language, widget, game] = elementsOf(SNIPPETS.script(branded))
  expect([language, widget].map((one) => one.getAttribute('src'))).toEqual(
    ['blocks-lang-zh-CN.js', 'blocks-game.js'].map((file) => `${location.origin}/${version}/${file}`),
  )
  expect(game.getAttribute('lang')).toBe('zh-CN')
  const { props } = parseSetup([...game.attributes].map(({ name, value }) => [name, value]))
  expect({ handling: {}, ...props }).toEqual(branded.game)
  expect(game.style.getPropertyValue('--blocks-body')).toBe('#102030')
  expect(game.style.getPropertyValue('--blocks-accent-ink')).toBe('#000')
})

test('the iframe snippet has them as parameters', () => {
  const { searchParams } = new URL(elementsOf(SNIPPETS.iframe(branded))[0].src)
  expect(searchParams.get('lang')).toBe('zh-CN')
  expect({ handling: {}, ...parseSetup(searchParams).props }).toEqual(branded.game)
  expect(brandIn(searchParams)).toEqual(branded.brand)
})

test('the React snippet has them as props', () => {
  const snippet = SNIPPETS.react(branded)
  expect(snippet).toContain("import { zhCN } from '@blocks/react/labels/zh-CN'")
  expect(snippet).toContain("  '--blocks-body': '#102030',")
  expect(snippet).toContain(
    '<BlocksGame mode="zen" options={{ width: 8, hold: false }} theme="light" lock={["theme"]} hideSettings labels={zhCN} ' +
      'style={{ width: 300, height: 500, ...colors }} />',
  )
})

test('rules that no options give go in whole', () => {
  const rules = { ...presets.zen(), previews: 2 }
  const [, game] = elementsOf(SNIPPETS.script({ ...embedding, game: { mode: 'zen', rules } }))
  expect(JSON.parse(game.getAttribute('rules'))).toEqual(rules)
})

test('a match has its own element, script, component and parameters', () => {
  const typed = 'play=versus&level=4&first-to=3&width=8&half-turns=false&all-spins=true&goal-lines=7&autoplay=true'
  const { embedding: match } = readDesign(new URLSearchParams(typed), 'en')
  const options = { width: 8, halfTurns: false, allSpins: true }
  expect(SNIPPETS.script(match)).toMatch(
    /^<script src="\S+\/blocks-match.js" defer>.*\n<blocks-match .*opponent="bot" level="4" first-to="3"/,
  )
  expect(SNIPPETS.react(match)).toContain('<BlocksMatch opponent="bot" level={4} firstTo={3} options={{ width: 8,')
  expect(readMatchParameters(new URL(elementsOf(SNIPPETS.iframe(match))[0].src).searchParams)).toEqual({
    props: { opponent: 'bot', level: 4, firstTo: 3, options },
    problems: [],
  })
})
