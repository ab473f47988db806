import { createChunk } from '../base/chunk'

/** For the element of a match, which fetches this only where it is played online. */
export const onlineMatch = /* @__PURE__ */ createChunk(() => import('./online-match'))
