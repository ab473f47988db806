import { autoplay } from '../features/bot'
import { goals, puzzle } from '../features/puzzle'
import { assembleGame } from './assemble-game'

export type { BlocksGameProps } from './assemble-game'

/** The whole game, laid out to fit its box. With `server` and `leaderboard`, its games are ranked on that board. */
export const BlocksGame = /* @__PURE__ */ assembleGame(() => ({ puzzle, goals, autoplay }))
