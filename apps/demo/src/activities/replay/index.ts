import type { Activity } from '../activity'
import { ReplayPanel } from './panel'
import { ReplayView } from './view'

export const replay: Activity = {
  id: 'replay',
  title: ({ labels }) => ({ name: labels.replay }),
  claims: (link) => !!link.replay,
  View: ReplayView,
  Panel: ReplayPanel,
}
