import { defineConfig } from '@playwright/test'
import { launchOptions } from './support/chromium.mjs'

// Each test file starts the servers that it needs, on free loopback ports.
export default defineConfig({
  testDir: 'tests',
  timeout: 90_000,
  expect: { timeout: 10_000 },
  workers: 2,
  forbidOnly: !!process.env.CI,
  reporter: 'list',
  use: { launchOptions, viewport: { width: 1280, height: 720 } },
})
