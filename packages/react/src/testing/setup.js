import { cleanup } from '@testing-library/react'
import { afterEach, chai, vi } from 'vitest'

// Tests of server rendering have no page.
const hasPage = typeof document !== 'undefined'

// Stands in for the stylesheet, whose absence the game would warn of.
if (hasPage) document.head.innerHTML = '<style>.blocks, .blocks * { --_blocks-ink: black }</style>'

// Failures print whole values.
chai.config.truncateThreshold = 400

afterEach(() => {
  cleanup()
  vi.useRealTimers()
  vi.restoreAllMocks()
  vi.unstubAllGlobals()
  if (hasPage) for (const storage of [localStorage, sessionStorage]) storage.clear()
})
