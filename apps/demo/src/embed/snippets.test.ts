import { expect, test } from 'vitest'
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
