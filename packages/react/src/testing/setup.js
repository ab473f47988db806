import { cleanup } from '@testing-library/react'
import { afterEach, vi } from 'vitest'

// Stands in for the stylesheet, whose absence the game would warn of.
document.head.innerHTML = '<style>.blocks, .blocks * { --_ink: black }</style>'

afterEach(() => {
  cleanup()
  vi.useRealTimers()
  vi.restoreAllMocks()
  vi.unstubAllGlobals()
  localStorage.clear()
})
