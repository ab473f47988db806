const keyOf = (name: string) => `blocks-demo:${name}`

/** What the demo kept in this browser, or with `sessionStorage` in this tab. Null where storage is refused. */
export function readStored(name: string, place: 'localStorage' | 'sessionStorage' = 'localStorage') {
  try {
    return window[place].getItem(keyOf(name))
  } catch {
    return null
  }
}

export function writeStored(name: string, text: string, place: 'localStorage' | 'sessionStorage' = 'localStorage') {
  try {
    window[place].setItem(keyOf(name), text)
  } catch {
    // The address carries the choice too.
  }
}
