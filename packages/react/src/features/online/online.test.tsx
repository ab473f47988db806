import { createRoomClient } from '@blocks/core/online'
import { BlocksMatch } from '@blocks/react'
import { OnlineMatch } from '@blocks/react/online'
import { act, fireEvent } from '@testing-library/react'
import { StrictMode, useState } from 'react'
import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest'
import { versusRules } from '@blocks/core/match'
import { matchStatus } from '../../testing/match'
import { button, click, failureOf, hasButton, overlay, pendingTimers, show } from '../../testing/page'
import { Delay } from '../../base/http'
import * as connection from './connection'

const pass = (ms) => act(() => vi.advanceTimersByTimeAsync(ms))
const member = (id, name, more?) => ({ id, name, isReady: false, isAway: false, role: 'player', wins: 0, ...more })
const roomOf = (...members) => ({
  name: 'lunch',
  isQuick: false,
  firstTo: 2,
  rules: versusRules(),
  members,
  nextRound: 1,
  waitsMs: null,
})

/** The latest connection, whose messages the test writes. */
let line
let connect
beforeEach(() => {
  connect = vi.spyOn(connection, 'connect')
  connect.mockImplementation(async (_, application, { during, onClose, isWanted }) => {
    await Promise.resolve()
    if (!isWanted()) return null
    const sent = []
    const client = createRoomClient({ send: (message) => void sent.push(message), now: () => performance.now() })
    const hear = (message) => act(() => during(() => client.hear({ ownName: 'Gebe', score: null, ...message })))
    line = { application, sent, hear, close: () => act(onClose), leave: vi.fn(), drop: vi.fn() }
    line.setHandling = vi.spyOn(client, 'setHandling')
    return { client, leave: line.leave, drop: line.drop }
  })
})

async function join(members = [member(1, 'Gebe')]) {
  const shown = show(<OnlineMatch server="/" room="lunch" autoFocus />, { wrapper: StrictMode })
  expect([matchStatus(), overlay().textContent]).toEqual(['waiting', expect.stringContaining('Connecting')])
  await pass(0)
  line.hear({ type: 'room', room: roomOf(...members), you: 1 })
  return shown
}

test('a room says whom it is waiting for, and names stay text', async () => {
  await join([member(1, 'Gebe'), member(2, '<i>Sote</i>')])
  expect(matchStatus()).toBe('ready')
  click('Ready')
  expect(line.sent).toContainEqual({ type: 'ready', isReady: true })
  line.hear({ type: 'room', room: roomOf(member(1, 'Gebe', { isReady: true }), member(2, '<i>Sote</i>')), you: 1 })
  expect([matchStatus(), overlay().getAttribute('aria-label')]).toEqual(['waiting', 'Waiting for <i>Sote</i>'])
})

test.each([
  ['full', 'This room is full.', 'Try again'],
  ['replaced', 'You are playing in another tab.', 'Play here'],
  ['bad-message', 'The server closed the connection.', 'Try again'],
])('a connection that is closed as %s says so, and waits to be asked again', async (reason, text, wayOn) => {
  await join()
  const first = line
  line.hear({ type: 'closed', reason })
  await pass(60_000)
  expect([overlay().getAttribute('aria-label'), line, hasButton('Play the bot')]).toEqual([text, first, true])
  click(wayOn)
  await pass(0)
  expect(line).not.toBe(first)
})

test('a dropped or silent connection is made again with the same key, until the server counts as gone', async () => {
  await join()
  const first = line
  line.close()
  expect(overlay().textContent).toContain('Reconnecting')
  await pass(0)
  expect([line === first, line.application]).toEqual([false, { ...first.application, memory: { firstTo: 2 } }])
  line.hear({ type: 'room', room: roomOf(member(1, 'Gebe')), you: 1 })
  connect.mockRejectedValue(new TypeError('Failed to fetch'))
  await pass(10_000)
  expect(overlay().textContent).toContain('Reconnecting')
  await pass(35_000)
  expect(overlay().textContent).toContain('cannot be reached')
})

test('a server that asks for patience is asked again at its own pace, and is then said to be busy', async () => {
  connect.mockRejectedValue(new Delay('Later.', 2000, true))
  show(<OnlineMatch server="/" room="lunch" />)
  await pass(3900)
  expect([connect.mock.calls.length, overlay().getAttribute('aria-label')]).toEqual([2, 'Connecting…'])
  await pass(200)
  expect([connect.mock.calls.length, overlay().getAttribute('aria-label')]).toEqual([3, 'The server is busy.'])
})

describe('a new tab', () => {
  const closeTab = () => fireEvent(window, new Event('pagehide'))

  /** The key that one tab joins with. It has no notes of its own, unless it is the last one reloaded. */
  async function keyOf({ isReload = false, then = () => {} } = {}) {
    if (!isReload) sessionStorage.clear()
    const { unmount } = await join()
    const { key } = line.application
    then()
    unmount()
    return key
  }

  test('is the player whose tab was closed in a room, and the tab after it is not', async () => {
    const closed = await keyOf({ then: closeTab })
    expect([(await keyOf()) === closed, (await keyOf()) === closed]).toEqual([true, false])
  })

  test('reads the name and the key as format 1 stores them', async () => {
    vi.useFakeTimers({ now: 5000 })
    localStorage.setItem('blocks:online', '{"version":1,"savedAt":1,"data":{"name":"Gebe"}}')
    const left = '{"version":1,"savedAt":1,"data":{"key":"0123456789abcdef","leftAt":1}}'
    localStorage.setItem(`blocks:online-left:${location.origin}#0`, left)
    await keyOf()
    expect(line.application).toMatchObject({ name: 'Gebe', key: '0123456789abcdef' })
  })

  test.each([
    ['was reloaded', closeTab, () => keyOf({ isReload: true })],
    ['was closed a minute ago', closeTab, () => pass(60_000)],
    ['was closed outside a room', () => (click('Leave'), closeTab()), () => {}],
    ['came back from the history', () => (closeTab(), fireEvent(window, new Event('pageshow'))), () => {}],
  ])('is someone else than a tab that %s', async (_, then, meanwhile) => {
    const other = await keyOf({ then })
    await meanwhile()
    expect([(await keyOf()) === other, Object.keys(localStorage)]).toEqual([false, []])
  })
})

test('a handling that changes while the line is being made is the one that plays', async () => {
  const match = (dasMs) => <OnlineMatch server="/" room="lunch" handling={{ dasMs }} />
  const { rerender } = show(match(200))
  rerender(match(50))
  await pass(0)
  expect(line.setHandling).toHaveBeenLastCalledWith(expect.objectContaining({ dasMs: 50 }))
})

test('unmounting keeps the seat, and leaves no timer', async () => {
  const { unmount } = await join()
  unmount()
  expect([line.drop.mock.calls.length, line.leave.mock.calls.length, pendingTimers()]).toEqual([1, 0, 0])
})

test.each([
  ['is put back in the page', { suspended: true }, {}],
  ['moves to another server and room', {}, { server: '/other', room: 'tea' }],
])('a match that %s joins once, and leaves no connection behind', async (_, before, after) => {
  const match = (props?) => <OnlineMatch server="/" room="lunch" {...props} />
  const { rerender, unmount } = show(match())
  rerender(match(before))
  await pass(0)
  connect.mockClear()
  rerender(match(after))
  await pass(0)
  expect(connect).toHaveBeenCalledOnce()
  unmount()
  expect(pendingTimers()).toBe(0)
})

test('a host can hand what onRoom gives straight back as the room', async () => {
  function Host() {
    const [room, setRoom] = useState('lunch')
    return <OnlineMatch server="/" room={room} onRoom={setRoom} />
  }
  show(<Host />)
  await pass(0)
  line.hear({ type: 'room', room: roomOf(member(1, 'Gebe')), you: 1 })
  click('Leave')
  expect(hasButton('Quick match')).toBe(true)
})

test.each(['#room=tea', '#match=old'])('a reload finds the room that the player went on to from %s', async (hash) => {
  history.replaceState(null, '', hash)
  onTestFinished(() => history.replaceState(null, '', location.pathname))
  const { unmount } = show(<OnlineMatch server="/" />)
  if (hasButton('Leave')) click('Leave')
  click('Quick match')
  await pass(0)
  line.hear({ type: 'room', room: roomOf(member(1, 'Gebe')), you: 1 })
  unmount()
  show(<OnlineMatch server="/" />)
  await pass(0)
  expect(line.application.room).toBe('lunch')
})

test('with no room it asks nothing of the server until the player chooses', async () => {
  show(<BlocksMatch opponent="online" server="/" />)
  await pass(1000)
  expect(connect).not.toHaveBeenCalled()
  click('Quick match')
  await pass(0)
  expect(line.application.room).toBeUndefined()
})

test('a double click does not press the button that comes up under it', async () => {
  const clickAgain = (name) => fireEvent.click(button(name), { detail: 2 })
  show(<OnlineMatch server="/" />)
  click('Quick match')
  clickAgain('Leave')
  await pass(0)
  line.hear({ type: 'room', room: roomOf(member(1, 'Gebe', { isReady: true }), member(2, 'Sote')), you: 1 })
  clickAgain('Wait, not yet')
  expect([matchStatus(), line.sent.filter(({ type }) => type === 'ready')]).toEqual(['waiting', []])
})

test('a match online needs a server', () => {
  expect(failureOf(<BlocksMatch opponent="online" />).message).toMatch(/server must be the address/)
})
