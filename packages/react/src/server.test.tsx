import { presets } from '@blocks/core'
import { BlocksGame, Hold, Preview, ReplayViewer, Well } from '@blocks/react'
import { StrictMode } from 'react'
import { renderToString } from 'react-dom/server'
import { describe, expect, test, vi } from 'vitest'
import { click, dialog, kindsIn, mount, overlay, part, show, stats, status, tap } from './testing/page'
import { dropPieces } from './testing/play'
import { recordGame } from './testing/record'
import { stored } from './testing/storage'

/** With a `document` about, React 18 warns of layout effects; `server-only.test.tsx` renders without one. */
function serve(element) {
  const quiet = vi.spyOn(console, 'error').mockImplementation(() => {})
  const container = document.body.appendChild(document.createElement('div'))
  container.innerHTML = renderToString(element)
  quiet.mockRestore()
  return container
}

function hydrate(element, container = serve(element)) {
  const complain = vi.spyOn(console, 'error')
  const served = container.firstChild
  show(element, { container, hydrate: true })
  expect(complain).not.toHaveBeenCalled()
  expect(container.firstChild).toBe(served)
}

describe('hydrating', () => {
  test.each(Object.keys(presets))('%s with no seed shows its pieces only once it is in the page', (mode) => {
    const element = <BlocksGame mode={mode} />
    const container = serve(element)
    expect(kindsIn(container)).toBe('')
    hydrate(element, container)
    if (dialog()) click('Start')
    expect(kindsIn(part('well')).replaceAll('G', '')).toHaveLength(4)
    expect(kindsIn(part('preview'))).not.toBe('')
  })

  test('with a seed keeps the pieces that the server drew, and plays', () => {
    const element = (
      <StrictMode>
        <BlocksGame seed="tuesday" autoFocus />
      </StrictMode>
    )
    const container = serve(element)
    const served = kindsIn(container)
    expect(served).toHaveLength(16)
    hydrate(element, container)
    expect(kindsIn(container)).toBe(served)
    tap('ArrowLeft')
    expect(status()).toBe('playing')
  })

  test('with a saved game and settings brings them in after mounting', () => {
    const before = mount()
    dropPieces(before, 3)
    const { score } = stats()
    before.unmount()
    localStorage.setItem('blocks:settings', '{"version":1,"data":{"theme":"dark"}}')
    const kept = stored()
    const container = serve(<BlocksGame />)
    expect([status(), stats().score, stored()]).toEqual(['ready', '0', kept])
    hydrate(<BlocksGame />, container)
    expect([stats().score, part('game').dataset.blocksTheme]).toEqual([score, 'dark'])
    expect(overlay().textContent).toContain('Welcome back')
  })

  test.each([
    ['autoplay', <BlocksGame autoplay />],
    ['a replay', <ReplayViewer replay={recordGame().replay} />],
    ['a well', <Well board="TTT." />],
    ['a preview', <Preview next="TI" />],
    ['a hold', <Hold kind="T" />],
  ])('%s finds no mismatch', (_, element) => hydrate(element))
})
