import { useState } from 'react'
import { useVisit } from '../link/address'

const unsent = new Map<string, { visit: number; value: unknown }>()

/**
 * State for what is typed into a panel. A stray click closes a panel, so the value outlasts it, until the visit ends.
 * `name` is read once.
 */
export function useUnsent<Value>(name: string, first: () => Value) {
  const { number: visit } = useVisit()
  const [key] = useState(name)
  const [value, setValue] = useState(() => {
    const left = unsent.get(key)
    return left?.visit === visit ? (left.value as Value) : first()
  })

  function set(next: Value) {
    unsent.set(key, { visit, value: next })
    setValue(next)
  }
  return [value, set] as const
}
