// Without this, a broken alias would run the tests on React 19 twice, and they would pass.
import { version } from 'react'
import { version as domVersion } from 'react-dom'
import { expect } from 'vitest'

expect([version, domVersion]).toEqual([expect.stringMatching(/^18\./), expect.stringMatching(/^18\./)])
