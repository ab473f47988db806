import type { Activity } from './activity'
import { course } from './course'
import { custom } from './custom'
import { editor } from './editor'
import { daily } from './daily'
import { drill } from './drill'
import { withLengths } from './race/view'
import { replay } from './replay'
import { modeActivity } from './solo'
import { round, versusBot, versusLocal, versusOnline } from './versus'

/** All that the demo offers. Each group of the menu is in this order, and the first to claim an address has it. */
export const ACTIVITIES: readonly Activity[] = [
  replay,
  round,
  custom,

  modeActivity('handheld', 'play'),
  modeActivity('rush', 'play'),
  modeActivity('marathon', 'play'),
  modeActivity('sprint', 'play', withLengths('goalLines', [20, 40, 100])),
  modeActivity('ultra', 'play'),
  modeActivity('classic', 'play'),
  modeActivity('survival', 'play'),
  daily,

  versusBot,
  versusLocal,
  versusOnline,

  modeActivity('zen', 'train'),
  modeActivity('practice', 'train'),
  modeActivity('dig', 'train', withLengths('digRows', [10, 18, 100])),
  drill,
  course,
  editor,
]
