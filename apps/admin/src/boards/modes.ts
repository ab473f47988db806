const AIMS: Record<string, string> = {
  ultra: 'most points before the time is up',
  sprint: 'quickest to 40 lines',
  marathon: 'most points in 150 lines',
  handheld: 'the pocket game',
  classic: 'the 8-bit console game',
  survival: 'the floor keeps rising',
  rush: 'stages against the clock',
  dig: 'quickest through 10 rows',
  practice: 'a plain game',
  zen: 'nothing falls by itself',
}

export const modeName = (mode: string | null) => (mode ? mode[0]!.toUpperCase() + mode.slice(1) : 'Own rules')

export const modeText = (mode: string) => [modeName(mode), AIMS[mode]].filter(Boolean).join(': ')
