/** What each mode asks of a player. */
export const AIMS: Record<string, string> = {
  ultra: 'The most points before the time is up.',
  sprint: 'The quickest to clear 40 lines.',
  marathon: 'The most points in 150 lines.',
  handheld: 'The most points in the pocket game, which gets faster.',
  classic: 'The most points in the 8-bit console game.',
  survival: 'The most points on a floor that keeps rising.',
  rush: 'The most points in stages against the clock.',
  dig: 'The quickest to dig through 10 rows.',
  practice: 'The most points in a plain game.',
  zen: 'The most points where nothing falls by itself. Give it a time limit.',
}

export const modeName = (mode: string | null) => (mode ? mode[0]!.toUpperCase() + mode.slice(1) : 'Own rules')
