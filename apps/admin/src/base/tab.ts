const PREFIX = 'blocks-owner:'

/** A value that outlasts a reload, and goes with the tab. Where storage is full or forbidden, the page works without. */
export function keptInTab<Value>(name: string) {
  const key = PREFIX + name
  return {
    read(): Value | undefined {
      try {
        return JSON.parse(sessionStorage.getItem(key) ?? 'null') ?? undefined
      } catch {
        return undefined
      }
    },
    write(value: Value | undefined) {
      try {
        sessionStorage.removeItem(key)
        if (value !== undefined) sessionStorage.setItem(key, JSON.stringify(value))
      } catch {
        // It is then asked for again after a reload.
      }
    },
  }
}

/** Leaves nothing for whoever uses the tab next: a draft may hold codes. */
export function forgetAllInTab() {
  for (const key of Object.keys(sessionStorage)) if (key.startsWith(PREFIX)) sessionStorage.removeItem(key)
}
