import { de } from '@blocks/react/labels/de'
import { cleanup, screen } from '@testing-library/react'
import { describe, expect, it, vi } from 'vitest'
import { refuse } from '../../../stories/mock-server'
import { all, click, dialog, focus, hasButton, overlay, spoken, status, tap, wait } from '../../testing/page'
import { pictureOf } from './picture'
import { finish, line, MEMBER, open, openTable, pass, playOnePiece, reload, serve, type } from './testing/board'

const card = () => overlay().textContent
const inDays = (days) => new Date(Date.now() + days * 86_400_000).toISOString()

async function playRound(props?) {
  const page = await open({ ...MEMBER, ...props })
  await playOnePiece()
  await finish(page)
  wait(1000)
  return page
}

function fakeClipboard() {
  const writeText = vi.fn()
  vi.stubGlobal('navigator', { clipboard: { writeText } })
  return writeText
}

describe('a board with dates', () => {
  it('says when it opens, in the player’s language, and opens by itself', async () => {
    const board = { state: 'upcoming', opensAt: inDays(60) }
    const mock = serve({ board })
    await open({ ...MEMBER, labels: de })
    const date = new Date(board.opensAt).toLocaleString('de', { dateStyle: 'medium', timeStyle: 'short' })
    expect([line(), card()]).toEqual(['Nicht gewertet', expect.stringContaining(`Beginn: ${date}.`)])
    await pass(59 * 86_400_000)
    expect(mock.requests.length).toBeLessThan(10)
    board.state = 'open'
    await pass(86_400_000)
    expect(line()).toBe('Gewertet')
  })

  it('says when it ends', async () => {
    serve({ period: 'all', board: { state: 'open', closesAt: inDays(2) } })
    await open(MEMBER)
    expect(card()).toMatch(/Ends in 2\sdays/)
    expect(card()).not.toContain('same pieces')
  })

  it('says that it has ended, keeps its table, and plays unranked', async () => {
    const mock = serve({ board: { state: 'ended' } })
    await open(MEMBER)
    expect(card()).toContain('This contest has ended.')
    expect(card()).not.toContain('Next challenge')
    await playOnePiece()
    expect([status(), line(), mock.issued]).toEqual(['playing', 'Not ranked', 0])
    await openTable()
    expect([all('tbody tr').length, hasButton('Today')]).toEqual([10, false])
  })

  it('names the months', async () => {
    serve({ board: { period: 'month' } })
    await open(MEMBER)
    await openTable()
    expect([hasButton('This month'), hasButton('Last month')]).toEqual([true, true])
  })
})

describe('a reward', () => {
  const reward = { text: 'A free cup', code: 'A1' }

  it('is on the result card to copy, is spoken, goes to the host, and stays in the table', async () => {
    serve({ reward })
    const [writeText, onRanked] = [fakeClipboard(), vi.fn()]
    await playRound({ onRanked })
    expect([card(), spoken()]).toEqual([expect.stringContaining('A free cupA1'), expect.stringContaining('A free cup')])
    click('Copy code')
    await pass()
    expect([writeText.mock.calls, onRanked.mock.calls[0][0].reward]).toEqual([[['A1']], reward])
    await reload({ ...MEMBER, storageKey: 'another device' })
    await openTable()
    expect(dialog().textContent).toContain('A free cupA1')
  })

  it.each([
    ['codes-per-day', 'your network has had all its codes for today'],
    ['codes-gone', 'codes have all been given out'],
  ])('says why a code was withheld: %s', async (rewardNote, text) => {
    serve({ rewardNote })
    await playRound()
    expect(card()).toContain(text)
  })
})

describe('the contact form', () => {
  const contact = { label: 'Email', consent: 'We write to you only if you win.' }
  const field = () => screen.queryByRole('textbox', { name: 'Email' })

  it('sends the contact with the words that were shown, keeps its keys from the game, and asks no more', async () => {
    const mock = serve({ board: { contact } })
    await playRound()
    expect(card()).toContain(contact.consent)
    focus(field())
    tap('R', 'Space', 'Enter')
    expect([status(), card()]).toEqual(['over', expect.stringContaining('Enter 1 to 200 characters.')])
    type(' me@example.com ')
    tap('Enter')
    await pass()
    expect(mock.contact).toEqual({ contact: 'me@example.com', consent: contact.consent })
    expect([status(), field(), card()]).toEqual([
      'over',
      null,
      expect.stringContaining('The organiser has your contact.'),
    ])
    cleanup()
    await open(MEMBER)
    expect(field()).toBe(null)
  })

  it('keeps what was typed when the server is busy', async () => {
    const mock = serve({ board: { contact } })
    await playRound()
    mock.intercept = () => refuse(429, 'too-many', 5)
    type('me@example.com')
    click('Agree and send')
    await pass()
    expect([field().value, card()]).toEqual(['me@example.com', expect.stringContaining('busy')])
  })

  it('can be skipped, answered later from the table, and taken back', async () => {
    const mock = serve({ board: { contact } })
    await playRound()
    click('Skip')
    expect([field(), mock.contact]).toEqual([null, undefined])
    await openTable()
    click('Your contact')
    type('me@example.com')
    click('Agree and send')
    await pass()
    expect(mock.contact.contact).toBe('me@example.com')
    click('Your contact')
    click('Delete my contact')
    await pass()
    expect([mock.contact, dialog().getAttribute('aria-label')]).toEqual([undefined, 'Leaderboard'])
  })

  it('does not come after a result that did not count', async () => {
    const mock = serve({ board: { contact } })
    const page = await open(MEMBER)
    await playOnePiece()
    mock.edition++
    await finish(page)
    expect(field()).toBe(null)
  })
})

it('tells a player whose name is held what others see', async () => {
  serve({ player: { shownAs: 'Quiet Heron' } })
  await playRound()
  expect(card()).toContain('Others see you as Quiet Heron until your name is approved.')
})

it('shows the streak, and shares it with the title, a picture and the page’s whole address', async () => {
  serve({ board: { title: '\u202eBrew Week' }, player: { streak: 3 } })
  const writeText = fakeClipboard()
  history.replaceState(null, '', '#/play')
  const { score, ...snapshot } = (await playRound()).snapshot()
  expect(card()).toContain('Streak: 3 days')
  click('Share')
  await pass()
  const lines = writeText.mock.calls[0][0].split('\n')
  history.replaceState(null, '', '/')
  expect(lines.slice(0, 4)).toEqual([
    'Blocks · Brew Week · 2026-03-02',
    `Score ${score}`,
    'Place 25 of 25',
    'Streak: 3 days',
  ])
  expect(lines.slice(4)).toEqual([...pictureOf(snapshot), `${location.origin}/#/play`])
})

it('draws the top of the stack in squares, in a size that fits a chat', () => {
  expect(pictureOf({ width: 4, rows: ['X.SZ', 'TTTO', '.T..', '....'] })).toEqual(['⬛🟪⬛⬛', '🟪🟪🟪🟨', '⬜⬛🟩🟥'])
  expect(pictureOf({ width: 4, rows: ['....', '....'] })).toEqual(['⬛⬛⬛⬛'])
  expect(pictureOf({ width: 40, rows: Array(20).fill('I'.repeat(40)) })).toEqual(Array(5).fill('🟦'.repeat(12)))
})

it('keeps the owner’s markup and direction marks as text, each in an element of its own', async () => {
  const text = (what) => `\u202e<img src=x alt=${what}>`
  const contact = { label: text('label'), consent: text('consent') }
  serve({ board: { title: text('title'), contact }, reward: { text: text('reward'), code: text('code') } })
  await playRound()
  const onCard = all('bdi').map((element) => element.textContent)
  await openTable()
  const isolated = [...onCard, ...all('bdi').map((element) => element.textContent)]
  expect(isolated).toEqual(expect.arrayContaining(['title', 'label', 'consent', 'reward', 'code'].map(text)))
  expect(all('img')).toEqual([])
})
