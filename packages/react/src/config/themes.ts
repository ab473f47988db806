import type { Rules } from '@blocks/core'

export const THEMES = ['auto', 'light', 'dark', 'handheld', 'arcade', 'classic', 'contrast'] as const

/** A built-in look. The list may grow. */
export type Theme = (typeof THEMES)[number]

/** More than seven shapes are too many to tell apart by colour alone. */
export const needsPatterns = (pieces?: Rules['pieces']) =>
  pieces === 'pentominoes' || (pieces instanceof Object && Object.keys(pieces).length > 7)
