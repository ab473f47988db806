import type { Activity } from './activity'
import { custom } from './custom'
import { positions } from './positions'
import { replay } from './replay'
import { modeActivity } from './solo'

/** All that the demo offers. Each group of the menu is in this order, and the first to claim an address has it. */
export const ACTIVITIES: readonly Activity[] = [
  replay,
  custom,

  modeActivity('handheld', 'play'),
  modeActivity('rush', 'play'),
  modeActivity('marathon', 'play'),
  modeActivity('sprint', 'play'),
  modeActivity('ultra', 'play'),

  modeActivity('zen', 'train'),
  modeActivity('practice', 'train'),
  modeActivity('dig', 'train'),
  positions,
]
