export const THEMES = ['auto', 'light', 'dark', 'handheld', 'arcade', 'contrast'] as const

/** A built-in look. The list may grow. */
export type Theme = (typeof THEMES)[number]
