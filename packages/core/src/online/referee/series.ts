import type { RoundResult, Score } from '../messages'
import type { Member } from './members'

/** Someone who has played in a match. They keep their wins for as long as it lasts, in the room or not. */
interface Entrant {
  /** Null for one whom others remember, and who has not come back yet. */
  key: string | null
  wins: number
}

export type Series = ReturnType<typeof createSeries>

/** The score of one match, from nothing or as a player `remembered` it. */
export function createSeries(freshId: string, remembered?: Score) {
  const id = remembered?.id ?? freshId
  const entrants = (remembered?.wins ?? []).map((wins): Entrant => ({ key: null, wins }))
  let rounds = remembered?.rounds ?? 0
  let isDecided = false
  /** Until a round begins, the score rests on the word of those who came back. */
  let isHearsay = !!remembered

  const entrantOf = ({ key }: Member) => entrants.find((entrant) => entrant.key === key)
  const allWins = () => entrants.map(({ wins }) => wins)

  return {
    id,
    nextRound: () => rounds + 1,
    hasBegun: () => entrants.length > 0,
    isDecided: () => isDecided,
    awaitsSomeone: () => isHearsay && entrants.some(({ key }) => key === null),
    winsOf: (member: Member) => entrantOf(member)?.wins ?? 0,
    /** It takes two of its players to go on with a match, so nobody brings a lead to new opponents. */
    goesOnWith: (players: readonly Member[]) => !isDecided && players.filter(entrantOf).length >= 2,

    scoreFor(member: Member): Score | null {
      const own = entrants.findIndex(({ key }) => key === member.key)
      return own < 0 || isDecided ? null : { id, rounds, wins: allWins(), own }
    },
    isDisputedBy: (score: Score) => isHearsay && `${score.rounds} ${score.wins}` !== `${rounds} ${allWins()}`,
    /** Gives a member who is back the wins that have been kept for them. */
    takeBack(member: Member, { own }: Score) {
      const entrant = entrants[own]
      if (entrant?.key === null && !entrantOf(member)) entrant.key = member.key
    },
    enter(players: readonly Member[]) {
      isHearsay = false
      for (const player of players) if (!entrantOf(player)) entrants.push({ key: player.key, wins: 0 })
    },
    record(players: readonly Member[], { wins, champion }: RoundResult) {
      rounds++
      players.forEach((player, seat) => (entrantOf(player)!.wins = wins[seat]!))
      isDecided = champion !== null
    },
  }
}
