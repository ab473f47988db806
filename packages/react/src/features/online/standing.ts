import type { RoomSnapshot, RoundResult as ServerResult } from '@blocks/core/online'
import type { Player, RoundResult, Standing } from '../../match/table'
import type { LineState } from './line'
import type { OnlineWords } from './words'

/** Those who have a seat in the next round. */
export const nextPlayers = (snapshot: RoomSnapshot | null) =>
  snapshot?.room?.members.filter(({ isPlayer }) => isPlayer) ?? []

export const ownMember = (snapshot: RoomSnapshot | null) =>
  snapshot?.room?.members.find(({ id }) => id === snapshot.you)

/** Once a round is over, every seat has a place. */
export const resultOf = ({ winner, places, replay }: ServerResult): RoundResult => ({
  winner,
  places: places as readonly number[],
  replay,
})

function playersOf(snapshot: RoomSnapshot | null, words: OnlineWords): Player[] {
  const empty: Player = { name: '…', driver: 'remote' }
  if (!snapshot?.room) return [{ name: words('you'), driver: 'person' }, empty]
  const { room, round, you } = snapshot
  const players = (round?.seats ?? nextPlayers(snapshot)).map(({ id, name }): Player => {
    const member = room.members.find((other) => other.id === id)
    const note = !member ? words('hasLeft') : member.isAway ? words('isAway') : undefined
    return { name: member?.name ?? name, driver: id === you ? 'person' : 'remote', wins: member?.wins ?? 0, note }
  })
  while (players.length < 2) players.push(empty)
  return players
}

/** A room as the table shows it. */
export function standingOf({ phase, snapshot }: LineState, firstTo: number, words: OnlineWords): Standing {
  const result = snapshot?.round?.result
  const waitsForOthers =
    nextPlayers(snapshot).length < 2 || !!ownMember(snapshot)?.isReady || !ownMember(snapshot)?.isPlayer
  return {
    players: playersOf(snapshot, words),
    round: snapshot?.round?.number ?? 1,
    firstTo: snapshot?.room?.firstTo ?? firstTo,
    result: result && phase === 'joined' ? resultOf(result) : null,
    isWaiting: phase === 'joined' ? snapshot!.status === 'waiting' && waitsForOthers : phase !== 'idle',
  }
}
