import type { Labels } from '@blocks/react'

/** The languages that can be fetched, by their tags. For `blocks.js` the build fills this in; a whole script has none. */
export const offered: Record<string, () => Promise<Record<string, Labels>>> = {}
