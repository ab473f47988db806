import { COMMANDS, type Bindings } from '../config/commands'
import { KEY_SETS, keysOfSet, setOfKeys } from '../config/key-sets'
import { useGameState, type Runtime } from '../hooks'
import { useDialogWords } from '../words/dialogs'
import { capitalized, Choice } from './fields'

/** The keys of the commands that this version has. Undefined if there are none. */
function knownOf(keys: Partial<Bindings>): Partial<Bindings> | undefined {
  const known = COMMANDS.filter((command) => keys[command])
  return known.length ? Object.fromEntries(known.map((command) => [command, keys[command]])) : undefined
}

/** Binds all the keys at once. Keys of the player's own stay in the list, so a look at another set does not lose them. */
export function KeySetChoice({ runtime }: { runtime: Runtime }) {
  const words = useDialogWords()
  const { keys, ownKeys } = useGameState(runtime, (state) => state.settings)
  const current = setOfKeys(keys)
  const own = current ? knownOf(ownKeys) : keys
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
