import type { PlayerRow } from '../database/schema'
import { idOf } from '../leaderboards/ids'
import type { NamePolicy, NameState } from '../owner/api'
import { flagger, keyOfName } from './flags'
import { madeUpName } from './made-up'

/** Raise it when `flags.ts` or its library flags other names, so that the owner's list is made anew. */
const FLAGS_VERSION = 1

/** What decides how a player's name is shown. */
export const NAME_COLUMNS = ['name', 'name_state', 'given_name'] as const
export type Named = Pick<PlayerRow, 'id' | (typeof NAME_COLUMNS)[number]>
export type NameColumns = Pick<PlayerRow, 'name_key' | (typeof NAME_COLUMNS)[number]>

export type Screen = ReturnType<typeof createScreen>

export const isUndecided = (state: PlayerRow['name_state']) => state === 'shown' || state === 'flagged'

/** The one place that says what others see of a name. The file's policy and the owner's both hold. */
export function createScreen(file: NamePolicy, owners: NamePolicy) {
  const words = [...file.words, ...owners.words]
  const holdsAll = file.holdAll || owners.holdAll
  const isFlagged = flagger(words)
  const isHeld = (name: string) => holdsAll || isFlagged(name)

  function stateOf({ name, name_state }: Named): NameState {
    if (!isUndecided(name_state)) return name_state
    return isHeld(name) ? 'held' : 'shown'
  }

  return {
    owners,
    holdsAll,
    isHeld,
    stateOf,
    /** Equal for screens that flag the same names. */
    version: idOf(FLAGS_VERSION, words),
    /** The columns for a name on which the owner has not decided. */
    columnsOf: (name: string) =>
      ({
        name,
        name_key: keyOfName(name),
        name_state: isFlagged(name) ? 'flagged' : 'shown',
        given_name: null,
      }) as const,
    shownAs(player: Named): string {
      const state = stateOf(player)
      return state === 'shown' || state === 'allowed' ? player.name : (player.given_name ?? madeUpName(player.id))
    },
  }
}
