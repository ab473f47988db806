import { vi } from 'vitest'

/** Everything in storage, by key. */
export const stored = () => Object.fromEntries(Object.keys(localStorage).map((key) => [key, localStorage.getItem(key)]))

export function store(entries) {
  for (const [key, text] of Object.entries<string>(entries)) localStorage.setItem(key, text)
}

export const savedGameKeys = () => Object.keys(localStorage).filter((key) => key.includes(':game:'))

/** Takes a game away with no chance to save. */
export function crash(game) {
  const entries = stored()
  game.unmount()
  localStorage.clear()
  store(entries)
}

const refusal = (name) => () => {
  throw new DOMException('Refused.', name)
}

export const fillStorage = () =>
  vi.spyOn(Storage.prototype, 'setItem').mockImplementation(refusal('QuotaExceededError'))
export const forbidStorage = () =>
  vi.spyOn(globalThis, 'localStorage', 'get').mockImplementation(refusal('SecurityError'))

/** Lets `localStorage` hold no more than it does now. */
export function limitStorage() {
  const sizeOf = (entries) => Object.entries(entries).flat().join('').length
  const room = sizeOf(stored())
  const { setItem } = Storage.prototype
  return vi.spyOn(Storage.prototype, 'setItem').mockImplementation(function (key, text) {
    if (this === localStorage && sizeOf({ ...stored(), [key]: text }) > room) refusal('QuotaExceededError')()
    setItem.call(this, key, text)
  })
}
