import type { Rules } from '@blocks/core'

export const THEMES = ['auto', 'light', 'dark', 'handheld', 'arcade', 'classic', 'contrast'] as const

/** A built-in look. The list may grow. */
export type Theme = (typeof THEMES)[number]

/** A screen of liquid crystal has one ink, and nothing on it glows or glides. */
export const LCD_THEMES: readonly (Theme | undefined)[] = ['handheld']

/** More than seven shapes are too many to tell apart by colour alone. */
export const needsPatterns = (pieces?: Rules['pieces']) =>
  pieces === 'pentominoes' || (pieces instanceof Object && Object.keys(pieces).length > 7)
