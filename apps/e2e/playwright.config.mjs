import { defineConfig } from '@playwright/test'
import { launchOptions } from './support/chromium.mjs'

/** What only `npm run test:all` runs: tests with the tag `@slow`, and all of these files. */
const SLOW = /@slow|\b(axe|demo-access|docs|firefox|install|layout|next|storybook|webkit)\.spec\.mjs/

// Each test file starts the servers that it needs, on free loopback ports.
export default defineConfig({
  testDir: 'tests',
  timeout: 90_000,
  expect: { timeout: 10_000 },
  workers: 2,
  forbidOnly: !!process.env.CI,
  reporter: 'list',
  projects: [
    { name: 'quick', grepInvert: SLOW },
    { name: 'slow', grep: SLOW },
  ],
  use: { launchOptions, viewport: { width: 1280, height: 720 } },
})
