import type { Mode } from '@blocks/react'
import { MODES } from '../../modes'
import type { Activity, Group } from '../activity'
import { SoloView } from './view'

/** A built-in mode, at `?mode=`. A `View` of its own can add to the plain one. */
export const modeActivity = (mode: Mode, group: Group, View: Activity['View'] = SoloView): Activity => ({
  id: mode,
  title: ({ words }) => ({ name: words[mode], about: words[`${mode}About`] }),
  menu: { group, emblem: MODES[mode].emblem, color: MODES[mode].color },
  parameters: { mode },
  View,
})
