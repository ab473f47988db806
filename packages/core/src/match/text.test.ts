import { describe, expect, test } from 'vitest'
import { createGame } from '..'
import { END, FINISH, inputAt, START } from '../game/input-log'
import { seal } from '../replay/envelope'
import { createTrail, STOP, writeInput } from '../replay/inputs'
import { expectRefusal } from '../testing/refusal'
import { createMatch, encodeMatch, openMatch, restoreMatch, verifyMatch, versusRules } from '.'
import { createDispatcher } from './dispatcher'
import fixtures from './fixtures/format-1.json'
import { writeHeader } from './header'
import { encodeRound } from './round'
import { readMatchSetup } from './setup'
import { crown } from './placings'
import { everything, seated } from './testing/matches'

const rules = versusRules()

// The fixtures stand for every link and saved match in the world. If one fails, mend the engine, not the fixture.
test.each(Object.entries(fixtures))(
  'the format 1 text of the %s match plays as it did',
  (kind, { text, names, end }) => {
    const playback = openMatch(text)
    expect([playback.online, playback.names]).toEqual([kind === 'online', names])
    expect(everything(playback.playFrom(Infinity))).toEqual(end)
    expect(verifyMatch(text, { rules: playback.rules })).toEqual(end[0])
  },
)

test('a local match writes its text again, and an online round cannot be played on', () => {
  expect(encodeMatch(restoreMatch(fixtures.local.text))).toBe(fixtures.local.text)
  expectRefusal(() => restoreMatch(fixtures.online.text), 'replay-mismatch', 'online', 'openMatch')
})

test('verifyMatch refuses other rules, another seed and a misspelt option', () => {
  const text = encodeMatch(seated(2, { seed: 'Tuesday' }))
  expect(verifyMatch(text, { rules, seed: 'tuesday' }).status).toBe('playing')
  expectRefusal(() => verifyMatch(text, { rules: versusRules({ hold: false }) }), 'replay-mismatch', 'hold')
  expectRefusal(() => verifyMatch(text, { rules, seed: 'monday' }), 'replay-mismatch', '"monday"')
  expectRefusal(() => verifyMatch(text, { rules, sede: 1 }), 'invalid-option', '"sede"')
})

test('encodeMatch needs a match that records and is within the limits', () => {
  expectRefusal(() => encodeMatch(createMatch({ players: [{}, {}] })), 'not-recorded', 'record: true')
  expectRefusal(() => encodeMatch(createGame()), 'invalid-argument', 'createMatch')
  const endless = seated(2, { rules: { ...rules, gravityMs: null } })
  endless.advance(86_400_001)
  expectRefusal(() => encodeMatch(endless), 'replay-too-long', '24 hours')
})

describe('a local text with a right checksum', () => {
  /** Each input is `[seat, timeMs, code]`. */
  function forge(...inputs) {
    const trails = [createTrail(), createTrail(), createTrail()]
    const body = inputs.map(([seat, ...input]) => 'ABC'[seat] + writeInput(trails[seat], inputAt(...input)))
    return seal(`${writeHeader('local', readMatchSetup({ seed: 'a', players: [{}, {}] }))}${body.join('')}A`)
  }
  const started = [0, 0, START]

  test('is read if a match would have written it', () => {
    expect(verifyMatch(forge(started, [1, 5, END], [0, 5, STOP]), { rules }).winner).toBe(0)
  })

  test.each([
    ['a claim to have won', [1, 5, FINISH], [0, 5, STOP]],
    ['time after the end', [1, 5, END], [0, 6, STOP]],
    ['time that goes back', [1, 5, END], [0, 4, STOP]],
    ['a seat that is not there', [2, 5, END], [0, 5, STOP]],
  ])('is refused for %s', (_, ...inputs) => {
    expectRefusal(() => verifyMatch(forge(started, ...inputs), { rules }), 'replay-damaged')
  })

  test('asks for an update if it is of a later format or kind', () => {
    for (const later of ['blocksmatch2-AAAA', 'blocksmatch1-CAAA']) {
      expectRefusal(() => openMatch(seal(later)), 'replay-version', 'newer')
    }
  })
})

describe('the places of an online round', () => {
  /** Each seat is `[timeMs, how its game ended]`. */
  function verifyRound(...seats) {
    const dispatcher = createDispatcher(rules, 'a', seats.length)
    const games = seats.map(([timeMs, ending], seat) => {
      const game = createGame({ rules, seed: 'a', record: true })
      game.start()
      game.advance(timeMs)
      if (ending === 'crown') crown(game)
      game.end()
      dispatcher[ending === 'forfeit' ? 'forfeit' : 'out'](seat)
      return game
    })
    const { winner, places } = verifyMatch(encodeRound({ games, names: [], dispatcher }), { rules })
    return { winner, places }
  }

  test.each([
    ['go by game time', [[900], [800], [950]], 2, [2, 3, 1]],
    ['are shared in a draw', [[900], [900], [100]], null, [1, 1, 3]],
    ['put a forfeit last', [[900, 'forfeit'], [100], [200, 'crown']], 2, [3, 2, 1]],
    [
      'have no winner if all forfeit',
      [
        [900, 'forfeit'],
        [100, 'forfeit'],
      ],
      null,
      [1, 2],
    ],
  ])('%s', (_, seats, winner, places) => {
    expect(verifyRound(...seats)).toEqual({ winner, places })
  })

  test('are refused if a winner did not outlast the others', () => {
    expectRefusal(() => verifyRound([100, 'crown'], [200]), 'replay-mismatch', 'outlast')
    expectRefusal(() => verifyRound([100, 'crown'], [100, 'crown']), 'replay-mismatch', 'outlast')
  })
})
