import { useState } from 'react'
import type { Bindings } from '../config/commands'
import { KEY_SETS, keysOfSet, setOfKeys } from '../config/key-sets'
import { useGameState, type Runtime } from '../hooks'
import { useTrainingWords } from '../training/words'
import { capitalized, Choice } from './fields'

/** Binds all the keys at once. Keys of the player's own stay in the list, so a look at another set does not lose them. */
export function KeySetChoice({ runtime }: { runtime: Runtime }) {
  const words = useTrainingWords()
  const keys = useGameState(runtime, (state) => state.settings.keys)
  const [replaced, setReplaced] = useState<Bindings>()
  const current = setOfKeys(keys)
  const own = current ? replaced : keys
  const choices = [...KEY_SETS, ...(own ? (['own'] as const) : [])]
  return (
    <Choice
      label={words('keySet')}
      value={current ?? 'own'}
      names={choices.map((set) => [set, words(`keySet${capitalized(set)}`)])}
      onChange={(set) => {
        setReplaced(own)
        runtime.changeSettings({ keys: set === 'own' ? own : keysOfSet(set) })
      }}
    />
  )
}
