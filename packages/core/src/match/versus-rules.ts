import { preset, type PresetOptions } from '../rules/presets'
import type { Rules } from '../rules/types'

/** The usual rules of a match: Sprint's with no goal, and with half turns, SRS+, garbage and a level every 30 lines. */
export const versusRules: (options?: PresetOptions) => Rules = /* @__PURE__ */ preset(() => ({
  kicks: 'srs+',
  levels: { lines: 30, max: 15 },
  halfTurns: true,
  attack: {
    rows: [0, 1, 2, 4],
    miniSpin: [0, 1],
    fullSpin: [2, 4, 6],
    backToBack: 1,
    combo: [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5],
    perfect: 10,
    delayMs: 500,
    cap: 8,
  },
}))
