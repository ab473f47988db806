// All that data from before 0.2 needs. It is the one place that names the features of that time.
import { normalizeSeed, type Game } from '@blocks/core'
import { restoreGame } from '@blocks/core/replay'
import { isStudy } from '../config/modes'
import type { Setup } from '../config/setup'
import { entryAt, idOf, keysUnder, nameAt, putText, textAt, textOf } from './entries'
import type { Entry, Filing, Placed, Progress } from './entries'
import { playerOf, prefixOf } from './player'
import { progressOf } from './progress'
import { isMarked } from './tab'

const SAVE = /^(game|puzzle|match):k\w+\.*$/

const OLD_NAMES: [RegExp, Omit<Filing, 'name'>][] = [
  [/^(settings(-player-\d)?|conditions:\w+|online)$/, {}],
  [/^(records|versus)$/, { worth: 'vital' }],
  [/^history$/, { extras: 'replay' }],
  [/^online-left:/, { worth: 'spare' }],
  [/^server:/, { worth: 'vital', backup: false }],
  // Until its game has been looked at, it is taken for a long one.
  [SAVE, { progress: { pieces: 1000 } }],
]

/** How an entry is filed that does not say so itself. Undefined for a name that no release had. */
export function oldFilingOf(name: string): Filing | undefined {
  const filing = OLD_NAMES.find(([pattern]) => pattern.test(name))?.[1]
  return filing && { name, ...filing }
}

/** A backup of format 1 had these three, and nothing else. */
export const entriesOfOldBackup = (file: object) =>
  (['settings', 'records', 'history'] as const).map((name) => ({
    ...oldFilingOf(name)!,
    data: (file as Record<typeof name, object>)[name],
  }))

/** Only the name tells whether a game began from nothing but its rules and its seed. */
function setsRecords(game: Game, name: string) {
  const isNamedFor = (seed: string | null) => name.includes(idOf(JSON.stringify([game.rules, seed, null, null])))
  return !isStudy(game.rules) && [null, game.snapshot().seed].some(isNamedFor)
}

function progressOfSave({ data, filed }: Entry): Progress | undefined {
  try {
    const game = restoreGame((data as { replay: string }).replay)
    return progressOf(game, setsRecords(game, filed.name))
  } catch {
    // It is a match, or it is damaged, which whoever opens it will say.
    return undefined
  }
}

/** A save now says how far it has come. Version 0.1 told like games in one page apart only by the dots in the key. */
function upgradeSave(save: Placed) {
  const progress = !isMarked(save.key) && progressOfSave(save)
  if (!progress) return
  const data = { order: /\.*$/.exec(save.filed.name)![0].length, ...save.data }
  putText(save.key, textOf({ ...save, data, filed: { ...save.filed, progress } }))
}

interface OldAccount {
  token?: string
  runs: { player: string; board: string }[]
  boards: object
}

type Change = [key: string, text: string | null]

/** Makes every change in turn, or none. */
function putAll(changes: Change[]) {
  const undo: Change[] = []
  for (const [key, text] of changes) {
    undo.unshift([key, textAt(key)])
    if (putText(key, text)) continue
    for (const change of undo) putText(...change)
    return false
  }
  return true
}

/**
 * Version 0.1 filed a save under `board` and `queue` as they were written. Only the props tell how that was, so this
 * waits until their game opens. `prefix` is the player's.
 */
export function refileSaves(prefix: string, group: string, setup: Setup) {
  const { rules, seed, board, queue, identity, signature, from, drill } = setup
  const spelling = JSON.stringify([rules, seed === undefined ? null : normalizeSeed(seed), board, queue])
  const goesByProps = identity === signature && from === undefined && !drill
  if (!goesByProps || spelling === identity) return
  const first = `${prefix}${group}:${idOf(spelling)}`
  for (const key of keysUnder(first).filter((key) => key.replace(/\.+$/, '') === first)) {
    const save = entryAt(key)
    if (!save?.data) continue
    let name = `${group}:${idOf(identity)}`
    while (textAt(prefix + name) !== null) name += '.'
    const text = textOf({ ...save, filed: { ...oldFilingOf(name)!, ...save.filed, name } })
    putAll([
      [key, null],
      [prefix + name, text],
    ])
  }
}

/** One entry held the guest's key and everyone's runs. The key gets its own, and each of the site's users their runs. */
function splitAccount(storageKey: string, account: Placed) {
  const { token, runs, boards } = account.data as OldAccount
  if (!Array.isArray(runs)) return
  const { name } = account.filed
  const address = name.slice('server:'.length)
  const prefix = prefixOf(storageKey)
  const guest = playerOf(token)
  const usersRuns = runs.filter((run) => run.player !== guest)

  const keyFiling: Filing = { name: `guest:${address}`, worth: 'vital', backup: 'key' }
  const key: Change[] = token
    ? [[prefix + keyFiling.name, textOf({ ...account, data: { token }, filed: keyFiling })]]
    : []

  const saves = usersRuns.flatMap(({ player, board }) =>
    keysUnder(`${prefix}game:${idOf(`${address}/boards/${encodeURIComponent(board)}#${player}`)}`).flatMap(
      (key): Change[] => [
        [key, null],
        [prefixOf(storageKey, player) + key.slice(prefix.length), textAt(key)],
      ],
    ),
  )

  function changesWith(boards: object): Change[] {
    const textFor = (player: string) =>
      textOf({ ...account, data: { runs: runs.filter((run) => run.player === player), boards } })
    const users = usersRuns.map(({ player }): Change => [prefixOf(storageKey, player) + name, textFor(player)])
    return [[account.key, textFor(guest)], ...key, ...users.filter(([key]) => textAt(key) === null), ...saves]
  }
  // Where storage is full, the boards make the room. The server gives them again.
  if (!putAll(changesWith(boards))) putAll(changesWith({}))
}

/** Holds nothing while the old data waits for its heir, then their id while it is being copied, and then a full stop. */
const heirKeyOf = (storageKey: string) => `${prefixOf(storageKey)}heir`

/** All users shared what a release stored, so it stays with signed-out play and the first who signs in gets a copy. */
function inherit(storageKey: string, player: string, signedOut: () => Placed[]) {
  const heirKey = heirKeyOf(storageKey)
  if (!['', player].includes(textAt(heirKey) ?? '.') || !putText(heirKey, player)) return
  const copies = signedOut()
    .filter(({ filed }) => filed.backup === undefined && filed.worth !== 'spare')
    .map((entry) => {
      const key = prefixOf(storageKey, player) + entry.filed.name
      return textAt(key) !== null || putText(key, textOf(entry))
    })
  if (copies.every(Boolean)) putText(heirKey, '.')
}

/** Brings what is under this storage key up to date. It writes nothing where no release has written. */
export function migrate(storageKey: string, player: string | undefined, signedOut: () => Placed[]) {
  const prefix = prefixOf(storageKey)
  // This runs as each game opens, so it parses no more than it must.
  const old = keysUnder(prefix).filter((key) => oldFilingOf(nameAt(prefix, key)) && !textAt(key)?.includes('"filed":{'))
  const oldEntries = (names: RegExp) =>
    old.flatMap((key): Placed[] => {
      const name = nameAt(prefix, key)
      const entry = names.test(name) && entryAt(key)
      return entry && entry.data ? [{ ...entry, filed: oldFilingOf(name)!, key }] : []
    })
  if (old.length && textAt(heirKeyOf(storageKey)) === null) putText(heirKeyOf(storageKey), '')
  for (const save of oldEntries(SAVE)) upgradeSave(save)
  for (const account of oldEntries(/^server:/)) splitAccount(storageKey, account)
  if (player) inherit(storageKey, player, signedOut)
}
