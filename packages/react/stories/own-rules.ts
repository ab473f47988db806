import type { Rules } from '@blocks/core'

/** The manual's recipes. Each is spread over Marathon's rules. */
export const RECIPES = {
  children: {
    width: 6,
    height: 10,
    pieces: { I: 'XX/..', L: 'X./XX', O: 'X' },
    // prettier-ignore
    kicks: [[-1, 0], [1, 0], [0, 1]],
    spins: false,
    hold: false,
    previews: 1,
    gravityMs: [1500],
    goalLines: 10,
  },
  master: { gravityMs: [0], earlyTurns: true, entryDelayMs: 300, deal: { history: 4, tries: 6 } },
  invisible: { hiddenStack: true, goalLines: 20 },
} satisfies Record<string, Partial<Rules>>
