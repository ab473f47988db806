// @vitest-environment node
import { createGame, presets } from '@blocks/core'
import { BlocksGame, ReplayViewer, Well } from '@blocks/react'
import { renderToString } from 'react-dom/server'
import { expect, test, vi } from 'vitest'
import { recordGame } from './testing/record'

const lost = createGame()
lost.start()
lost.advance(600_000)

test.each([
  ...Object.keys(presets).map((mode) => [mode, <BlocksGame mode={mode} seed="tuesday" />]),
  ['a game with no seed', <BlocksGame />],
  ['a game that is over', <BlocksGame game={lost} />],
  ['autoplay', <BlocksGame autoplay />],
  ['a replay', <ReplayViewer replay={recordGame().replay} />],
  ['a diagram', <Well board="GG.." active={{ kind: 'T', cells: [{ x: 2, y: 0 }] }} ghost={[{ x: 3, y: 0 }]} />],
])('a server renders %s alike each time, with no warning, timer or inline style', (_, element) => {
  vi.useFakeTimers()
  const complain = vi.spyOn(console, 'error')
  const html = renderToString(element)
  expect(html).toContain('data-part="well"')
  expect(html).not.toMatch(/ style=|<style/)
  expect(renderToString(element)).toBe(html)
  expect(complain).not.toHaveBeenCalled()
  expect(vi.getTimerCount()).toBe(0)
})
