/** The game's sounds, by name. */
export const CUE_NAMES = [
  'move',
  'rotate',
  'hold',
  'refused',
  'lock',
  'spin',
  'clear1',
  'clear2',
  'clear3',
  'clear4',
  'backToBack',
  'combo',
  'perfect',
  'levelUp',
  'stageComplete',
  'record',
  'danger',
  'timeWarning',
  'sent',
  'cancelled',
  'incoming',
  'garbage',
  'knockOut',
  'won',
  'lost',
] as const

/** One of the game's sounds. `clear4` is for four rows or more. */
export type CueName = (typeof CUE_NAMES)[number]
