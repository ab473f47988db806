import type { Activity } from '../activity'
import { SoloView } from '../solo/view'
import { CustomPanel } from './panel'

/** Its panel sets up any game, and its view plays rules that belong to no mode. */
export const custom: Activity = {
  id: 'custom',
  title: ({ words }) => ({ name: words.customTitle }),
  View: SoloView,
  Panel: CustomPanel,
}
