import { COMMANDS } from '../config/commands'
import { KEY_SETS, keysOfSet, setOfKeys } from '../config/key-sets'
import { useGameState, type Runtime } from '../hooks'
import { useTrainingWords } from '../training/words'
import { capitalized, Choice } from './fields'

/** Binds all the keys at once. Keys of the player's own stay in the list, so a look at another set does not lose them. */
export function KeySetChoice({ runtime }: { runtime: Runtime }) {
  const words = useTrainingWords()
  const { keys, ownKeys } = useGameState(runtime, (state) => state.settings)
  const current = setOfKeys(keys)
  const kept = COMMANDS.filter((command) => ownKeys[command]).map((command) => [command, ownKeys[command]] as const)
  const own = current ? (kept.length ? Object.fromEntries(kept) : undefined) : keys
  const choices = [...KEY_SETS, ...(own ? (['own'] as const) : [])]
  return (
    <Choice
      label={words('keySet')}
      value={current ?? 'own'}
      names={choices.map((set) => [set, words(`keySet${capitalized(set)}`)])}
      onChange={(set) =>
        runtime.changeSettings(
          set === 'own' ? { keys: own, ownKeys: undefined } : { keys: keysOfSet(set), ownKeys: own },
        )
      }
    />
  )
}
