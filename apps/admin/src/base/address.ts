import { useSyncExternalStore } from 'react'

// The screen is named after `#`, as in `#/boards/coffee?page=2`, so Back and a reload work and the server sees none of it.

function subscribe(onChange: () => void) {
  addEventListener('hashchange', onChange)
  return () => removeEventListener('hashchange', onChange)
}

export function useAddress() {
  const hash = useSyncExternalStore(subscribe, () => location.hash)
  const [path = '', search] = hash.slice(1).split('?')
  const parameters = new URLSearchParams(search)

  /** Makes no step in the history. An empty value takes its parameter out. */
  function change(changes: Record<string, string>) {
    const all = Object.entries({ ...Object.fromEntries(parameters), ...changes })
    location.replace(`#${path}?${new URLSearchParams(all.filter(([, value]) => value))}`)
  }

  return { path, change, read: (name: string) => parameters.get(name) ?? '' }
}
