import { createContext, type ComponentType } from 'react'

/** A match has screens of its own, which `Screens` shows in place of the solo game's. */
export const ScreensContext = /* @__PURE__ */ createContext<ComponentType | null>(null)
