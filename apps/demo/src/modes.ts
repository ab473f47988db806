import type { Mode, ModeOptions, Theme } from '@blocks/react'

interface ModeEntry {
  /** The piece that stands for the mode, as a picture. */
  readonly emblem: string
  readonly color: string
  /** Each setting of the options that only this mode has. */
  readonly variants?: readonly ModeOptions[]
}

/** The modes, in the order shown. Their names and descriptions are in `words/`. */
export const MODES: Record<Mode, ModeEntry> = {
  handheld: { emblem: '## ##', color: '#e9b028' },
  practice: {
    emblem: '..# ###',
    color: '#f8914a',
    variants: [{ speed: 'slow' }, { speed: 'medium' }, { speed: 'fast' }, { speed: 'sprint' }],
  },
  rush: { emblem: '##. .##', color: '#f4647f' },
  marathon: { emblem: '#.. ###', color: '#5b8cf7', variants: [{ endless: true }] },
  sprint: { emblem: '####', color: '#2ec4cf' },
  ultra: { emblem: '.#. ###', color: '#ab7df5' },
  zen: { emblem: '.## ##.', color: '#62bd4b' },
  dig: { emblem: '#.# ###', color: '#8d93a8' },
  classic: { emblem: '### .#.', color: '#d9534f' },
  survival: { emblem: '#.. ##.', color: '#3fae8c' },
}

export const MODE_NAMES = Object.keys(MODES) as Mode[]
export const OPENING_MODE: Mode = 'handheld'
/** Where a position is played, unless the player chooses. */
export const STUDY_MODE: Mode = 'zen'

export const THEMES: readonly Theme[] = ['auto', 'light', 'dark', 'handheld', 'arcade', 'classic', 'contrast']
