import type { RoomMemory, RoomMessage } from '../messages'
import { hasSameTerms } from '../terms'

/** Keeps what a room can be made again from, and notices when the room no longer has what was `brought` to it. */
export function createMemory(brought: RoomMemory | undefined) {
  let latest = brought ?? null
  let awaited = brought
  let isAfresh = false

  return {
    latest: () => latest,
    isAfresh: () => isAfresh,
    follow({ room, score }: RoomMessage) {
      latest = { firstTo: room.firstTo, options: room.options, score: score ?? undefined }
      if (!awaited) return
      const hadWins = awaited.score?.wins.some((wins) => wins > 0)
      const goesOn = score?.id === awaited.score?.id && room.nextRound > 1
      isAfresh = !hasSameTerms(awaited, room) || (!!hadWins && !goesOn)
    },
    /** Once the client has a game again, the past is settled. */
    playOn() {
      awaited = undefined
      isAfresh = false
    },
  }
}
