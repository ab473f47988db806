// What goes when the browser's storage is full, or a player has too many saved games.
import { putText, textAt, textOf, type Filing, type Placed } from './entries'
import { isRealGame } from './progress'
import { isMarked, isOpenHere } from './tab'

/** The saved games that no game in this page has open: the least played first, and those of other tabs last. */
export const leastPlayedFirst = (entries: Placed[]) =>
  entries
    .filter(({ filed, key }) => filed.progress && !isOpenHere(key))
    .sort(
      (a, b) =>
        Number(isMarked(a.key)) - Number(isMarked(b.key)) ||
        a.filed.progress!.pieces - b.filed.progress!.pieces ||
        a.savedAt - b.savedAt,
    )

function withoutExtras(entry: Placed) {
  const data = JSON.stringify(entry.data, (name, value: unknown) => (name === entry.filed.extras ? undefined : value))
  return textOf({ ...entry, data: JSON.parse(data) as object })
}

/** What may give way to an entry, in order, each with the text that would be left of it. */
function sacrificesFor({ worth }: Filing, others: Placed[]): [Placed, string | null][] {
  if (worth === 'spare') return []
  const games = leastPlayedFirst(others).filter(({ key }) => !isMarked(key))
  const realGames = games.filter(({ filed }) => isRealGame(filed.progress!))
  const whole = (entry: Placed): [Placed, null] => [entry, null]
  const trifles = [
    ...others.filter(({ filed }) => filed.worth === 'spare'),
    ...games.filter((game) => !realGames.includes(game)),
  ].map(whole)
  if (worth !== 'vital') return trifles
  const extras = others
    .filter(({ filed }) => filed.extras)
    .map((entry): [Placed, string] => [entry, withoutExtras(entry)])
  return [...trifles, ...extras, ...realGames.map(whole)]
}

/**
 * Tries `write` after each thing that it removes, and returns the entries that are gone. If even all of them do not
 * make room, it puts them back and returns nothing.
 */
export function makeRoom(filing: Filing, others: Placed[], write: () => boolean): Placed[] | undefined {
  const before: [key: string, text: string | null][] = []
  const gone: Placed[] = []
  for (const [entry, remainder] of sacrificesFor(filing, others)) {
    before.push([entry.key, textAt(entry.key)])
    if (putText(entry.key, remainder) && remainder === null) gone.push(entry)
    if (write()) return gone
  }
  for (const [key, text] of before) putText(key, text)
}
