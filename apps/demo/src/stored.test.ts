import { expect, test, vi } from 'vitest'
// What the demo of commit 96a8712 left in a browser.
import browser from './fixtures/browser-96a8712.json'

test('what the last release stored opens whole, at this visit and the next', async () => {
  for (const place of ['localStorage', 'sessionStorage']) Object.assign(window[place], browser[place])
  for (const visit of ['this', 'next']) {
    vi.resetModules()
    const { readSolved } = await import('./activities/course/progress')
    const { firstForm } = await import('./activities/custom/remembered')
    const { storedDraft } = await import('./activities/editor/kept-draft')
    const { languageOfTab, visitorsLanguages } = await import('./words/languages')
    expect([...readSolved(true)]).toEqual(['first-line'])
    expect(firstForm({})).toEqual({ mode: 'marathon', changes: { goalLines: '7' } })
    expect(storedDraft()).toEqual(JSON.parse(browser.localStorage['blocks-demo:editor:1']))
    expect([languageOfTab(), visitorsLanguages()[0]]).toEqual([visit === 'this' ? 'de' : undefined, 'de'])
    sessionStorage.clear()
  }
})
