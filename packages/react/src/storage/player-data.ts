import { refuseOption } from '../base/check'
import { openShelf } from './shelf'

/** What `openPlayerData` takes. */
export interface PlayerDataOptions<Data> {
  /** Tells it from your other data: letters, digits, hyphens and colons. */
  name: string
  /** As the game's. Default `'blocks'`. */
  storageKey?: string | null
  /** As the game's. */
  playerToken?: string
  /** Checks what was stored, or what a backup brought, and throws if it cannot be used. */
  parse(data: unknown): Data
  /** Joins a backup's data to this device's. Without it, the backup's takes its place. */
  merge?(ours: Data, theirs: Data): Data
}

/** A value of your own, among what is stored about a player. */
export interface PlayerData<Data> {
  read(): Data | undefined
  /** Takes anything that JSON can hold. Returns whether the browser kept it. */
  write(data: Data): boolean
  /** Hears of each change, from any tab or a backup, until the returned function is called. */
  subscribe(onChange: () => void): () => void
}

/** Files data of your own, such as the puzzles that are solved, with the player's, so that their backup has it too. */
export function openPlayerData<Data>(options: PlayerDataOptions<Data>): PlayerData<Data> {
  const { name, storageKey = 'blocks', playerToken, parse, merge } = options
  if (typeof name !== 'string' || !/^[\w:-]+$/.test(name)) {
    refuseOption('name', 'letters, digits, hyphens and colons', name)
  }
  const slot = openShelf({ storageKey, playerToken }).open<{ value: unknown }, Data>({
    name: `own:${name}`,
    parse: ({ value }) => parse(value),
    merge: merge && ((ours, theirs) => ({ value: merge(parse(ours.value), parse(theirs.value)) })),
  })
  return { read: slot.read, write: (value) => slot.write({ value }), subscribe: slot.follow }
}
