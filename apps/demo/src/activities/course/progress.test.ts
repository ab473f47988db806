import { beforeEach, expect, test, vi } from 'vitest'

const KEY = 'blocks-demo:course:1'
/** Format 1, with a puzzle that this version does not have. */
const FORMAT_1 = '["first-line","t-spin-double","from-a-later-version"]'

const openTab = () => (vi.resetModules(), import('./progress'))

beforeEach(() => {
  vi.restoreAllMocks()
  localStorage.clear()
})

test('format 1 opens, and is kept whole when more is solved', async () => {
  localStorage.setItem(KEY, FORMAT_1)
  ;(await openTab()).keepSolved('turn', true)
  expect([...(await openTab()).readSolved(true)]).toEqual([...JSON.parse(FORMAT_1), 'turn'])
})

test('two tabs add to each other', async () => {
  const [first, second] = [await openTab(), await openTab()]
  first.keepSolved('turn', true)
  second.keepSolved('hold', true)
  expect([...first.readSolved(true)]).toEqual(['turn', 'hold'])
})

test.each(['{"a":1}', '[', 'null'])('damaged progress counts as none: %s', async (text) => {
  localStorage.setItem(KEY, text)
  expect((await openTab()).readSolved(true).size).toBe(0)
})

test('where storage is full, that is reported and the tab still remembers', async () => {
  vi.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
    throw new DOMException('', 'QuotaExceededError')
  })
  const tab = await openTab()
  expect(tab.keepSolved('turn', true)).toBe(false)
  expect([...tab.readSolved(true)]).toEqual(['turn'])
})

test('nothing is stored where the link asks for that', async () => {
  ;(await openTab()).keepSolved('turn', false)
  expect(localStorage).toHaveLength(0)
})
