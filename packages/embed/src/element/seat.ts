import type { RequestName, Settings } from '@blocks/react'
import { hostStoreOf, type Runtime } from '@blocks/react/internal'

// The members that a game and a match have in common. In a match they go by the first player on this device.

export const SEAT_GETTERS = {
  game: ({ controls }: Runtime) => controls.getGame(),
  store: hostStoreOf,
}

export const SEAT_METHODS = {
  changeSettings: ({ controls }: Runtime, changes: Settings) => controls.changeSettings(changes),
  request: ({ controls }: Runtime, name: RequestName) => controls.request(name),
}
