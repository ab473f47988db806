import { OnlineMatch } from '@blocks/react/online'
import { act, fireEvent, screen } from '@testing-library/react'
import * as React from 'react'
import { beforeEach, expect, test, vi } from 'vitest'
import { STAND_IN, startStandIn } from '../../../stories/stand-in-server'
import { matchStatus } from '../../testing/match'
import { click, hasButton, overlay, show } from '../../testing/page'

// These play against the real referee, through the same frames as a server sends.

const pass = (ms = 100) => act(() => vi.advanceTimersByTimeAsync(ms))
const title = () => overlay().getAttribute('aria-label')
const command = (name) => fireEvent.click(document.querySelector(`[data-command=${name}]`))
const match = (props?) => <OnlineMatch server={STAND_IN} names={['Kim']} {...props} />

let server
beforeEach(() => {
  vi.useFakeTimers()
  server = startStandIn()
  return () => {
    server.stop()
    history.replaceState(null, '', '/')
  }
})

async function joinWith(names, props?) {
  const shown = show(match({ room: 'lunch', ...props }))
  await pass()
  const guests = names.map((name) => server.addGuest({ room: 'lunch', name }))
  await pass()
  return [shown, ...guests]
}

async function begin(...guests) {
  command('ready')
  for (const { client } of guests) client.setReady(true)
  await pass(3300)
  expect(matchStatus()).toBe('playing')
}

async function giveUp() {
  click('Give up or leave')
  click('Give up the round')
  await pass(600)
}

async function knockOut(...guests) {
  for (const guest of guests) {
    guest.game().end()
    await pass(600)
  }
}

test.each([
  ['the server is started again', () => act(server.restart)],
  ['the player visits another page', async ({ unmount }) => (unmount(), await pass(40_000), show(match()))],
])('a quick match still looks for a stranger, and offers the bot, after %s', async (_, meanwhile) => {
  const shown = show(match())
  click('Quick match')
  // React 18 draws the room, and so starts its wait, only as a step ends.
  await pass()
  await pass(11_000)
  await meanwhile(shown)
  await pass()
  expect([title(), hasButton('Play the bot')]).toEqual(['Looking for an opponent…', true])
  server.addGuest({ name: 'Stranger' })
  await pass()
  expect([title(), hasButton('Play the bot')]).toEqual(['Ready to play?', false])
})

test('a result stays as it was when the opponent leaves, and another comes', async () => {
  const onMatchOver = vi.fn()
  const [, guest] = await joinWith(['Sote'], { onMatchOver })
  await begin(guest)
  await giveUp()
  for (let round = 2; round <= 3; round++) {
    await begin(guest)
    await knockOut(guest)
  }
  guest.leave()
  server.addGuest({ room: 'lunch', name: 'Latu' })
  await pass()
  expect(overlay().textContent).toContain('You win the match!2 – 1')
  expect(onMatchOver.mock.calls.map(([{ champion }]) => champion)).toEqual([null, null, 0])
})

test('a round starts without someone who is not ready, who can then join in', async () => {
  const [, ...guests] = await joinWith(['Sote', 'Latu'])
  for (const { client } of guests) client.setReady(true)
  await pass()
  expect(overlay().textContent).toContain('The round starts in 15 s')
  await pass(19_000)
  expect([matchStatus(), overlay().textContent]).toEqual(['playing', 'You are watching'])
  click('Give up or leave')
  click('Join in')
  await pass()
  expect(document.querySelector('[data-overlay=banner]').textContent).toBe('You are watching until the next round')
})

test('someone who keeps a stranger waiting is told so, and can look again', async () => {
  const stranger = server.addGuest({ name: 'Stranger' })
  show(match())
  click('Quick match')
  await pass()
  stranger.client.setReady(true)
  await pass()
  expect(overlay().textContent).toContain('Be ready within 15 s')
  await pass(16_000)
  expect(title()).toBe('You were not ready, so your opponent went on.')
  click('Quick match')
  await pass()
  expect(title()).toBe('Ready to play?')
})

test('the score and the rules come back after a restart and a reload, or the player is told', async () => {
  const host = server.addGuest({ room: 'lunch', name: 'Sote', firstTo: 5 })
  const [{ unmount }] = await joinWith([])
  await begin(host)
  await knockOut(host)
  unmount()
  server.restart()
  show(match({ room: 'lunch' }))
  await pass()
  expect(overlay().textContent).toContain('Round 2 · First to 5 rounds')
  expect(overlay().querySelector('[data-own] [role=img]').textContent).toBe('1')

  server.restart()
  server.addGuest({ room: 'lunch', name: 'Latu' })
  await pass()
  expect(overlay().textContent).toContain('The room has started afresh')
})

test('someone who comes in the middle of a round can choose a name', async () => {
  const guests = ['Sote', 'Latu'].map((name) => server.addGuest({ room: 'lunch', name }))
  for (const { client } of guests) client.setReady(true)
  await pass(3300)
  await joinWith([], { names: undefined })
  await knockOut(guests[0])
  const field = screen.getByLabelText('Your name')
  field.value = 'Late'
  fireEvent.keyDown(field, { key: 'Enter' })
  await pass()
  expect(guests[0].client.snapshot().room.members[2].name).toBe('Late')
})

test('the result of four has places, names and wins, marks the player, and tells like names apart', async () => {
  const [, kim, sote, latu] = await joinWith(['Kim', 'Sote', 'Latu'])
  await begin(kim, sote, latu)
  await knockOut(sote, latu)
  await giveUp()
  const rows = [...overlay().querySelectorAll('tbody tr')]
  expect(rows.map((row) => [...row.children].slice(0, 3).map((cell) => cell.textContent))).toEqual([
    ['1', 'Kim (2)', '1'],
    ['2', 'KimYou', '0'],
    ['3', 'Latu', '0'],
    ['4', 'Sote', '0'],
  ])
  for (const { client } of [sote, latu]) client.setReady(true)
  command('ready')
  await pass()
  expect(overlay().textContent).toContain('Waiting for Kim (2)')
})

test.skipIf(!React.Activity).each(['blocks', null])(
  'a match that React hides for a second keeps its seat, with the storage key %s',
  async (storageKey) => {
    const page = (mode) => <React.Activity mode={mode}>{match({ room: 'lunch', storageKey })}</React.Activity>
    const { rerender } = show(page('visible'))
    await pass()
    const guest = server.addGuest({ room: 'lunch', name: 'Sote' })
    await pass()
    await begin(guest)
    rerender(page('hidden'))
    await pass(1000)
    rerender(page('visible'))
    await pass()
    const { status, room } = guest.client.snapshot()
    expect([status, room.members.map(({ isAway }) => isAway)]).toEqual(['playing', [false, false]])
    expect(document.querySelector('[data-seat="0"]').dataset.driver).toBe('person')
  },
)

test('an invitation keeps the host’s route, leads to the same room, and is forgotten on leaving', async () => {
  const writeText = vi.fn(async () => {})
  vi.stubGlobal('navigator', Object.create(navigator, { clipboard: { value: { writeText } } }))
  const onRoom = vi.fn()
  history.replaceState(null, '', '/shop?page=2#/play')
  const { unmount } = show(match({ onRoom }))
  click('Invite a friend')
  await pass()
  click('Copy the invitation')
  await pass()
  const link = new URL(writeText.mock.calls[0][0])
  expect([link.pathname, link.searchParams.get('page'), link.hash]).toEqual(['/shop', '2', '#/play'])

  unmount()
  sessionStorage.clear()
  history.replaceState(null, '', link)
  show(match({ onRoom }))
  await pass()
  click('Leave')
  const [[made]] = onRoom.mock.calls
  expect(onRoom.mock.calls.flat()).toEqual([made, made, null])
  expect([hasButton('Quick match'), location.search + location.hash]).toEqual([true, '?page=2#/play'])
})

test('a seed is reported once as one that online play ignores', async () => {
  const error = vi.spyOn(console, 'error').mockImplementation(() => {})
  show(match({ room: 'lunch', seed: 'tuesday' }), { wrapper: React.StrictMode })
  await pass()
  expect(error.mock.calls).toEqual([[expect.stringMatching(/"seed".*"online"/)]])
  expect(title()).toBe('Send the link to a friend')
})
