import { isAttended } from '../runtime/runtime'
import { together, type Stop } from '../base/signal'
import { asSentence } from '../base/words'
import { championOf } from './series'
import type { MatchTable, TableState } from './table'
import type { MatchWords } from './words'

/** Who has won the round, or the match. */
export function describeResult(state: TableState, words: MatchWords): string {
  const winner = state.result?.winner ?? null
  if (winner === null) return words('draw')
  const { name, driver } = state.players[winner]!
  const isOnlyPerson = driver.takesInput && state.players.filter((other) => other.driver.takesInput).length === 1
  const isMatch = championOf(state) !== null
  if (isOnlyPerson) return words(isMatch ? 'youWinMatch' : 'youWinRound')
  return words(isMatch ? 'winsMatch' : 'winsRound', { name })
}

/** Tells screen readers of garbage, of who is out, and of the result. */
export function speakMatch(table: MatchTable, wordsNow: () => MatchWords): Stop {
  const { store, session, router } = table
  const isHeard = () => router.isUsed() && !store.getState().watching

  function followSeats() {
    const stops = store.getState().seats.map((runtime) =>
      runtime.on((event) => {
        if (!isAttended(runtime)) return
        const words = wordsNow()
        if (event.type === 'garbage') session.mention(words('sayRisen', { count: event.rows }))
        if (event.type !== 'attack') return
        if (event.cancelled) session.mention(words('sayCancelled', { count: event.cancelled }))
        if (event.rows) session.mention(words('saySent', { count: event.rows }))
      }),
    )
    return together(...stops)
  }
  let stopFollowing = followSeats()

  return together(
    () => stopFollowing(),

    table.on((event) => {
      if (!isHeard()) return
      const words = wordsNow()
      const { players } = store.getState()
      if (event.type === 'out' && players.length > 2) session.say(words('sayOut', { name: players[event.seat]!.name }))
      if (event.type !== 'attack' || !players[event.to]?.driver.takesInput) return
      const incoming = words('incoming', { count: event.rows })
      session.say(
        router.players().length > 1
          ? words('sayIncoming', { name: players[event.to]!.name, incoming })
          : `${incoming}.`,
      )
    }),

    store.subscribe((state, before) => {
      if (state.seats !== before.seats) {
        stopFollowing()
        stopFollowing = followSeats()
      }
      if (!state.result || before.result || !isHeard()) return
      const score = state.players.map(({ name, wins }) => `${name} ${wins}`).join(', ')
      session.say(`${asSentence(describeResult(state, wordsNow()))} ${score}.`)
    }),
  )
}
