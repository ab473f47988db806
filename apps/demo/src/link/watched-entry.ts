import { watchReplay } from './address'

/** The line of a leaderboard whose replay was opened last. It is not in the address, where anyone could name anyone. */
let entry: { replay: string; name: string; isFromDialog: boolean } | undefined

/** Opens a replay, and notes whose it is if it comes from a leaderboard. */
export function watchEntry(replay: string, from: { name: string } | undefined, isFromDialog: boolean) {
  entry = from && { replay, name: from.name, isFromDialog }
  watchReplay(replay)
}

export const playerOfReplay = (replay: string) => (entry?.replay === replay ? entry.name : undefined)

/** Whether the player left the game's own table for that replay. Only the first to ask is told so. */
export function takeLeftDialog() {
  const hasLeft = !!entry?.isFromDialog
  if (entry) entry.isFromDialog = false
  return hasLeft
}
