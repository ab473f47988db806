import { readdirSync } from 'node:fs'
import { inPackage } from './bundle.mjs'

/**
 * Each tag that `blocks.js` knows.
 * - `source` default-exports its code, made by `elementOf`.
 * - `room` default-exports the function that sizes it until that code has come. This goes into `blocks.js` itself.
 * - `module` names its types in `dist`, and `name` and `events` what they are called there.
 * - With `isWhole`, it also gets a script of its own that fetches nothing.
 */
export const ELEMENTS = [
  {
    tag: 'blocks-game',
    source: 'src/game/element.tsx',
    room: 'src/element/room.ts',
    module: 'index',
    name: 'BlocksGame',
    events: 'BlocksEventMap',
    isWhole: true,
  },
  {
    tag: 'blocks-match',
    source: 'src/match/element.tsx',
    room: 'src/element/room.ts',
    module: 'match',
    name: 'BlocksMatch',
    events: 'BlocksMatchEventMap',
    isWhole: true,
  },
  {
    tag: 'blocks-board',
    source: 'src/board/element.ts',
    room: 'src/board/room.ts',
    module: 'index',
    name: 'BlocksBoard',
    events: 'BlocksBoardEventMap',
  },
  {
    tag: 'blocks-replay',
    source: 'src/replay/element.ts',
    room: 'src/element/room.ts',
    module: 'index',
    name: 'BlocksReplay',
    events: 'BlocksReplayEventMap',
  },
]

/** The tags of the translations. English is in the elements themselves. */
export const LANGUAGES = readdirSync(inPackage('../react/src/labels')).flatMap(
  (file) => file.match(/^(?!en\.)([\w-]+)\.ts$/)?.[1] ?? [],
)
