import type { Feature } from '../../runtime/feature'
import { SeatEffects } from './effects'

/** All that is seen of a game's big moments, from the pulse of a lock to its ending. */
export const effects: Feature = { name: 'effects', slots: { well: SeatEffects } }
