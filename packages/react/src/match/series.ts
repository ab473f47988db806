import { createGame } from '@blocks/core'
import { botDriver } from '@blocks/core/bot'
import { createMatch, encodeMatch, restoreMatch, roundSeed, type Match } from '@blocks/core/match'
import { handlingOf } from '../config/settings'
import { can } from '../runtime/offers'
import { together, type Stop } from '../base/signal'
import { whileTrue } from '../base/store'
import { idOf } from '../storage/entries'
import { textOrNull } from '../base/replay-text'
import { openSave } from '../storage/saves'
import { keepSaving } from '../runtime/subscribers/saving'
import { openBeaten } from './beaten'
import { checkWhole, MAX_FIRST_TO, MAX_LEVEL, type MatchSetup } from './setup'
import type { Player, RoundResult, Scoreboard, MatchTable } from './table'
import { thinkWhenIdle } from './thinking'
import type { MatchWords } from './words'
import { BOT, PERSON } from '../runtime/driver'
import { offerSteps } from '../runtime/steps'
import { openLatest } from '../runtime/subscribers/opening'

/** What a round that is over counts for, when the least played of the saved matches must go. */
const PIECES_A_ROUND = 100

/** A match between its rounds. With the replay of the round in play, this is what is saved. */
interface Score {
  readonly seed: string
  readonly level: number
  readonly round: number
  /** Before this round. */
  readonly wins: readonly number[]
}

/** What a series needs of its provider. They are read when used, so they follow the props. */
export interface SeriesHost {
  words(): MatchWords
  takesKeys(): boolean
  onRoundOver(result: RoundResult): void
}

export function playersOf(setup: MatchSetup, words: MatchWords, level: number, wins: readonly number[]): Player[] {
  const bot = setup.driver ? words('bot') : words('botLevel', { level })
  const usual = setup.sharesKeyboard ? [1, 2].map((number) => words('player', { number })) : [words('you'), bot]
  return usual.map((name, index) => ({
    name: setup.names[index] || name,
    driver: index && !setup.sharesKeyboard ? BOT : PERSON,
    wins: wins[index] ?? 0,
  }))
}

/** The winner of the whole match, once there is one. */
export function championOf({ players, firstTo }: Pick<Scoreboard, 'players' | 'firstTo'>) {
  const index = players.findIndex(({ wins = 0 }) => wins >= firstTo)
  return index < 0 ? null : index
}

export type Series = ReturnType<typeof organiseSeries>

/** Organises a match on this device: its rounds, its score and its save. */
export function organiseSeries(table: MatchTable, host: SeriesHost) {
  const { session, store } = table
  const setup = table.setup()
  const { firstTo, rules, sharesKeyboard } = setup
  const hasLevels = !sharesKeyboard && !setup.driver
  const shelf = table.shelf()
  const beaten = openBeaten(shelf)
  const driversAt = (level: number) => [undefined, sharesKeyboard ? undefined : (setup.driver ?? botDriver({ level }))]
  const save = openSave(shelf, 'match', setup.identity, parseSave)
  /** A match that is decided stays in this tab until the next one. */
  const resultNote = () => shelf.note(`match-result:${idOf(setup.identity)}#${save.order()}`)
  let score: Score
  let match: Match
  let stopRound: Stop | undefined
  let withdraw: Stop | undefined

  function parseSave({ replay, seed, level, round, wins }: Score & { replay: string }) {
    checkWhole('level', level, MAX_LEVEL)
    checkWhole('round', round, Number.MAX_SAFE_INTEGER)
    for (const count of wins) checkWhole('wins', count + 1, MAX_FIRST_TO)
    return {
      score: { seed: seed.trim(), level, round, wins },
      match: restoreMatch(replay, { drivers: driversAt(level) }),
    }
  }

  const replayOfRound = () => textOrNull(() => encodeMatch(match))
  const winsNow = () => score.wins.map((count, index) => count + Number(match.snapshot().winner === index))
  const isDecided = () => winsNow().some((count) => count >= firstTo)

  function announce() {
    const { status, winner, places } = match.snapshot()
    const { level, round } = score
    table.announce({
      players: playersOf(table.setup(), host.words(), level, winsNow()),
      round,
      firstTo,
      result: status === 'over' ? { winner, places: places as number[], replay: replayOfRound() } : null,
      bot: hasLevels ? { level, beaten: beaten.read() } : undefined,
    })
  }

  function finish() {
    if (hasLevels && isDecided() && match.snapshot().winner === 0) beaten.add(score.level)
    announce()
    write()
    if (isDecided()) resultNote().write(JSON.stringify({ ...score, replay: replayOfRound() }))
    host.onRoundOver(store.getState().result!)
  }

  function play(nextScore: Score, nextMatch: Match, cause?: 'restored') {
    stopRound?.()
    score = nextScore
    match = nextMatch
    stopRound = match.on(({ type }) => type === 'matchOver' && finish())
    announce()
    const policy = { keepsTime: true, pausesUnseen: true, pausesUnfocused: host.takesKeys(), countsIn: true }
    session.closeDialog()
    table.play(
      { playable: match, match, games: match.games, on: match.on, policy: { ...policy, sharesCount: sharesKeyboard } },
      cause,
    )
  }

  const handlingAt = (index: number) => handlingOf(store.getState().seats[index]!.store.getState().settings)

  function deal(next: Score) {
    const drivers = driversAt(next.level)
    const players = playersOf(table.setup(), host.words(), next.level, next.wins).map(({ name }, index) => ({
      name,
      driver: drivers[index],
      handling: drivers[index] ? undefined : handlingAt(index),
    }))
    play(next, createMatch({ rules, seed: roundSeed(next.seed, next.round), players, record: true }))
  }

  function newMatch(level = score.level) {
    resultNote().write(null)
    deal({ seed: String(setup.seed ?? createGame().snapshot().seed), level, round: 1, wins: [0, 0] })
  }

  /** The next round, or the rematch, straight into its count. */
  function goOn() {
    if (isDecided()) newMatch()
    else deal({ ...score, round: score.round + 1, wins: winsNow() })
    session.countIn()
  }

  function write() {
    const hasBegun = score.round > 1 || match.snapshot().status !== 'ready'
    if (!hasBegun || isDecided()) return save.clear()
    const replay = replayOfRound()
    const pieces = match.games[0]!.snapshot().pieces + (score.round - 1) * PIECES_A_ROUND
    return replay !== null && save.write({ ...score, replay }, { pieces })
  }

  /** A round that has not begun takes new handling. */
  function applyHandling() {
    if (match.snapshot().status !== 'ready') return
    driversAt(score.level).forEach((driver, index) => driver || match.games[index]!.setHandling(handlingAt(index)))
  }

  const offerRounds = () =>
    together(
      offerSteps(table, {
        begin: session.countIn,
        resume: session.countIn,
        goOn: () => session.request(isDecided() ? 'playAgain' : 'nextRound'),
      }),
      session.offer('newGame', () => newMatch()),
      // With two people it would not be clear who gives up.
      sharesKeyboard ? () => {} : session.offer('endGame', () => session.timed(() => match.games[0]!.end())),
      whileTrue(
        store,
        (state) => !!state.result && championOf(state) === null,
        () => session.offer('nextRound', goOn),
      ),
      whileTrue(
        store,
        (state) => !!state.result,
        () => session.offer('playAgain', goOn),
      ),
    )

  type Saved = NonNullable<ReturnType<typeof save.find>>

  function resume(saved: Saved) {
    saved.claim()
    saved.match.pause()
    play(saved.score, saved.match, 'restored')
  }

  /** Offers a saved match until the player has begun the new one. */
  function offer(saved: Saved) {
    let isWanted = true
    const isWaiting = () => (isWanted &&= match.snapshot().status === 'ready')
    withdraw = whileTrue(session.store, isWaiting, () => session.offer('continueSaved', () => resume(saved)))
  }

  function recall() {
    try {
      const decided = parseSave(JSON.parse(resultNote().read() ?? '') as Score & { replay: string })
      play(decided.score, decided.match, 'restored')
      return true
    } catch {
      // None was kept, or another version kept it.
      return false
    }
  }

  // A series that replaces another must not save the other's games, so it writes only once it has its own.
  let isOpen = false
  const { seat } = table.runtimes[0]!
  const stopSaving = shelf.isStored ? keepSaving(session, seat, save, () => !isOpen || write()) : () => {}
  const begin = () => newMatch(setup.level ?? Math.min(MAX_LEVEL, beaten.read() + 1))
  const isOffered = setup.seat.saved === 'offer'
  const stopLooking = openLatest(seat, save, {
    resume,
    begin,
    ...(isOffered ? { recall: () => false, offer } : { recall }),
  })
  isOpen = true

  /** Stops the round where it stands. */
  function putAway() {
    if (can(session.store.getState(), 'pause')) session.pause()
  }

  return {
    /** Says the names again, in the provider's new words. */
    announce,
    putAway,
    /** Begins a new match against this level. */
    chooseLevel: newMatch,
    stop: together(
      putAway,
      stopLooking,
      stopSaving,
      () => stopRound?.(),
      () => withdraw?.(),
      table.onSettings(applyHandling),
      thinkWhenIdle(session, () => match.think()),
      whileTrue(store, ({ watching }) => !watching, offerRounds),
    ),
  }
}
