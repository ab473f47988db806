import { act, cleanup, fireEvent, screen } from '@testing-library/react'
import { vi } from 'vitest'
import { createMockServer, MOCK_SERVER } from '../../../../stories/mock-server'
import { all, click, mount, setHidden, tap, wait } from '../../../testing/page'

export const BOARD = { server: MOCK_SERVER, leaderboard: 'daily' }
export const MEMBER = { playerToken: 'member' }

export function serve(options?) {
  const mock = createMockServer(options)
  const requests = []
  // Only promises stand between a request and its answer, so `pass` can wait for them on the fake clock.
  vi.stubGlobal('fetch', async (url, init) => {
    requests.push({ url, ...init })
    const response = await mock.fetch(url, init)
    const text = await response.text()
    return { ok: response.ok, status: response.status, headers: response.headers, json: async () => JSON.parse(text) }
  })
  return Object.assign(mock, { requests })
}

/** Several players, each with a mock of their own. A token is a player's id, a dot and anything. */
export function servePlayers(options?) {
  const players = { ann: createMockServer(options), bob: createMockServer(options), wren: createMockServer(options) }
  const server = { ...players, isDown: false, says: {}, guests: true }
  vi.stubGlobal('fetch', async (url, init) => {
    if (server.isDown) throw new TypeError('Failed to fetch')
    const id = /Bearer (\w+)\./.exec(init.headers.authorization)?.[1]
    const response = await players[id ?? 'wren'].fetch(url, {
      ...init,
      headers: id && { authorization: 'Bearer member' },
    })
    const answer = JSON.parse((await response.text()) || '{}')
    if (answer.token) answer.token = 'wren.secret'
    if (answer.player) Object.assign(answer.player, server.says)
    if (answer.board) answer.guests = server.guests
    return { ok: response.ok, status: response.status, headers: response.headers, json: async () => answer }
  })
  return server
}

/** Lets time pass, and requests be answered. */
export async function pass(ms = 0) {
  await act(() => vi.advanceTimersByTimeAsync(ms))
  for (let turn = 0; turn < 10; turn++) await act(() => vi.advanceTimersByTimeAsync(0))
}

export async function open(props?) {
  const page = mount({ ...BOARD, ...props })
  await pass()
  return page
}

export async function reload(props?) {
  cleanup()
  // As on a later visit, which does not bring the last card back.
  for (const key of Object.keys(sessionStorage)) if (key.includes(':result:')) sessionStorage.removeItem(key)
  return open(props)
}

/** From the press that asks for a run to the first piece on the floor. */
export async function playOnePiece(begin = () => click('Play')) {
  begin()
  await pass()
  wait(2500)
  tap('Space')
}

export async function finish(page) {
  act(page.controls.end)
  await pass()
}

export const line = () => all('.blocks-board-line')[0].textContent
export const type = (value) => fireEvent.change(screen.getByRole('textbox'), { target: { value } })

export async function deleteResults() {
  click(all('[data-tool=leaderboard]')[0])
  await pass()
  click('Your name')
  click('Delete my results')
  click('Delete your name and all your results?')
  await pass()
  tap('Escape')
}

export async function joinAndPlay() {
  click('Play')
  await pass()
  type('Me')
  await playOnePiece(() => tap('Enter'))
}
export const rows = () =>
  all('tbody tr').map((row) =>
    all('td, th', row)
      .slice(0, 3)
      .map((cell) => cell.textContent),
  )

export async function openTable() {
  click(all('[data-tool=leaderboard]')[0])
  await pass()
}

/** The device sleeps, and wakes this much later. */
export async function sleep(ms) {
  setHidden(true)
  vi.setSystemTime(Date.now() + ms)
  setHidden(false)
  await pass()
}
