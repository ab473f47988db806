import { idOf } from './entries'

/** Every token of a player starts with their id and a dot. Any other text stands for a player of its own. */
export const playerOf = (token = '') => /^(\w+)\./.exec(token)?.[1] ?? idOf(token)

/** What the keys of one of a site's users begin with, or those of signed-out play. */
export const prefixOf = (storageKey: string, player?: string) =>
  player ? `${storageKey}@${player}:` : `${storageKey}:`
