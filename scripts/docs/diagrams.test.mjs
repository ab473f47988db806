import { readPicture } from '@blocks/core/picture'
import { expect, test } from 'vitest'
import { pages, proseOf } from './pages.mjs'

const diagrams = pages.flatMap(({ path, text }) =>
  [...proseOf(text).matchAll(/<blocks-board[^>`]*><pre>([^]*?)<\/pre>/g)].map(([, board]) => ({ path, board })),
)

test('each diagram in the manual can be drawn, and has no blank line, which would end its block of HTML', () => {
  expect(diagrams.length).toBeGreaterThan(5)
  for (const { path, board } of diagrams) {
    expect(() => readPicture({ board }), path).not.toThrow()
    expect(board, path).not.toMatch(/\n\s*\n/)
  }
})
