import type { Feature } from '../../runtime/feature'
import { Callouts } from './callouts'
import { Sparks } from './sparks'

/** The pulse of a lock, the trail of a hard drop, and callouts such as DOUBLE! */
export const effects: Feature = { name: 'effects', slots: { well: Sparks, callout: Callouts } }
