import type { MemberView, RoomSnapshot, RoundResult as ServerResult } from '@blocks/core/online'
import type { Player, RoundResult, Scoreboard } from '../../match/table'
import type { LineState } from './line'
import { NOBODY, playersOutside } from './props'
import type { OnlineWords } from './words'
import { PERSON, REMOTE } from '../../runtime/driver'

/** Those who have a seat in the next round. */
const nextPlayers = (snapshot: RoomSnapshot | null) =>
  snapshot?.room?.members.filter(({ role }) => role === 'player') ?? []

export const otherMembers = ({ room, you }: RoomSnapshot) => room?.members.filter(({ id }) => id !== you) ?? []

export const isInRound = ({ phase, snapshot }: LineState) =>
  phase === 'joined' && !!snapshot?.round && !snapshot.round.result

/** How someone stands towards the next round, if there is anything to say. */
export function noteOn({ isAway, isReady, role }: MemberView, words: OnlineWords) {
  if (isAway) return words('isAway')
  if (isReady) return `✓ ${words('isReady')}`
  if (role !== 'player') return words(role === 'watcher' ? 'isWatching' : 'isQueuing')
}

export const ownMember = (snapshot: RoomSnapshot | null) =>
  snapshot?.room?.members.find(({ id }) => id === snapshot.you)

/** Once a round is over, every seat has a place. */
export const resultOf = ({ winner, places, replay }: ServerResult): RoundResult => ({
  winner,
  places: places as readonly number[],
  replay,
})

function playersOf(snapshot: RoomSnapshot | null, words: OnlineWords): Player[] {
  if (!snapshot?.room) return playersOutside(words('you'))
  const { room, round, you } = snapshot
  // The wins are those of the round, so its result stays whoever comes or goes.
  const players = (round?.seats ?? nextPlayers(snapshot)).map(({ id, name, wins }, seat): Player => {
    const member = room.members.find((other) => other.id === id)
    const note = !member ? words('hasLeft') : member.isAway || round?.result ? noteOn(member, words) : undefined
    const driver = id === you ? PERSON : REMOTE
    return { name: member?.name ?? name, driver, wins: round?.result?.wins[seat] ?? wins, note }
  })
  while (players.length < 2) players.push(NOBODY)
  return players
}

/** A room as the table shows it. */
export function standingOf({ phase, snapshot }: LineState, firstTo: number, words: OnlineWords): Scoreboard {
  const result = snapshot?.round?.result
  const waitsForOthers =
    nextPlayers(snapshot).length < 2 || !!ownMember(snapshot)?.isReady || ownMember(snapshot)?.role !== 'player'
  return {
    players: playersOf(snapshot, words),
    round: snapshot?.round?.number ?? snapshot?.room?.nextRound ?? 1,
    firstTo: snapshot?.room?.firstTo ?? firstTo,
    result: result && phase === 'joined' ? resultOf(result) : null,
    isWaiting: phase === 'joined' ? snapshot!.status === 'waiting' && waitsForOthers : phase !== 'idle',
  }
}
