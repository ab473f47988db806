import { act, fireEvent, render } from '@testing-library/react'
import { beforeEach, expect, test } from 'vitest'
import { savedGameKeys, store, stored } from '../testing/storage'
import { fakeTabs } from '../testing/tabs'

let tabs
beforeEach(() => void (tabs = fakeTabs()))

/** Opens Zen in a tab. */
async function open(tab) {
  tabs.turnTo(tab)
  const { GameProvider, useControls } = await tabs.load()
  let controls
  const Handle = () => ((controls = useControls()), null)
  const { unmount } = render(
    <GameProvider mode="zen">
      <Handle />
    </GameProvider>,
  )
  await act(async () => {})
  const inTab = (work) => (tabs.turnTo(tab), act(() => void work(controls)))
  return {
    inTab,
    pieces: () => controls.getGame().snapshot().pieces,
    drop: (count) => inTab(({ act, resume }) => (resume(), Array.from({ length: count }, () => act('hardDrop')))),
    close: () => inTab(unmount),
    reload: () => (inTab(unmount), open(tab)),
  }
}

test('two tabs that began alike each get their own game back, whatever the other does', async () => {
  const [a, b] = [await open('a'), await open('b')]
  a.drop(6)
  b.drop(1)
  const aAgain = await a.reload()
  expect(aAgain.pieces()).toBe(6)
  const bAgain = await b.reload()
  expect(bAgain.pieces()).toBe(1)
  bAgain.inTab(({ restart }) => restart())
  expect((await aAgain.reload()).pieces()).toBe(6)
})

test('a new tab gets the latest game that no open tab holds', async () => {
  const [a, b] = [await open('a'), await open('b')]
  a.drop(2)
  b.drop(3)
  expect((await open('c')).pieces()).toBe(0)
  a.close()
  expect((await open('d')).pieces()).toBe(2)
})

test('a new tab gets the game of one that crashed', async () => {
  const a = await open('a')
  a.drop(4)
  tabs.dropLocksOf('a')
  expect((await open('b')).pieces()).toBe(4)
})

test('a game that leaves the page at once does not keep that of a crashed tab from the others', async () => {
  const a = await open('a')
  a.drop(4)
  tabs.dropLocksOf('a')
  tabs.turnTo('b')
  const { GameProvider } = await tabs.load()
  render(<GameProvider mode="zen" />).unmount()
  await act(async () => {})
  expect((await open('c')).pieces()).toBe(4)
})

test.each([
  ['plays on', (tab) => tab.drop(1), [2, 3]],
  ['starts anew', (tab) => tab.inTab(({ restart }) => restart()), [2, 0]],
])('when the copy of a duplicated tab %s, the first keeps its game', async (_, play, expected) => {
  const a = await open('a')
  a.drop(2)
  const notes = { ...sessionStorage }
  tabs.turnTo('copy')
  Object.assign(sessionStorage, notes)
  const copy = await open('copy')
  play(copy)
  expect([(await a.reload()).pieces(), (await copy.reload()).pieces()]).toEqual(expected)
})

test('a save that another tab removed is written again at once', async () => {
  const a = await open('a')
  a.drop(2)
  localStorage.removeItem(savedGameKeys()[0])
  fireEvent(window, new Event('storage'))
  expect(savedGameKeys()).toHaveLength(1)
})

test('ending a game leaves alone a save that someone else has put under its key', async () => {
  const a = await open('a')
  a.drop(2)
  const [key] = savedGameKeys()
  const others = stored()[key].replace(/"savedAt":\d+/, '"savedAt":1')
  store({ [key]: others })
  a.inTab(({ end }) => end())
  expect(stored()[key]).toBe(others)
})
