import { defineConfig } from '@playwright/test'
import { launchOptions } from './support/chromium.mjs'

/** The files of the main journeys. `npm test` runs their tests, but for those with the tag `@slow`. */
const MAIN = ['demo', 'element', 'handheld', 'leaderboard', 'loader', 'match', 'online', 'puzzles', 'saving', 'touch']
const QUICK = new RegExp(`^(?!.*@slow).* (${MAIN.join('|')})\\.spec\\.mjs`)

// Each test file starts the servers that it needs, on free loopback ports.
export default defineConfig({
  testDir: 'tests',
  timeout: 90_000,
  expect: { timeout: 10_000 },
  workers: 2,
  forbidOnly: !!process.env.CI,
  reporter: 'list',
  projects: [
    { name: 'quick', grep: QUICK },
    { name: 'slow', grepInvert: QUICK },
  ],
  use: { launchOptions, viewport: { width: 1280, height: 720 } },
})
