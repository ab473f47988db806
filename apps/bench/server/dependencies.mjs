import { createRequire } from 'node:module'

/** Loads the very library that the server uses. */
export const fromServer = createRequire(new URL('../../../packages/server/package.json', import.meta.url))
