import { defaultExclude, defineConfig } from 'vitest/config'
import { sourceAliases } from './source-aliases.mjs'

/** `npm test` leaves the files named `*.slow.test.*` to `npm run test:all`. */
const exclude = [...defaultExclude, ...(process.env.BLOCKS_HALF === 'quick' ? ['**/*.slow.test.*'] : [])]

const project = (name, test) => ({ extends: true, test: { name, exclude, ...test } })
const inBrowser = { environment: 'jsdom', setupFiles: ['packages/react/src/testing/setup.js'] }

// This pool loads jsdom once for each worker, and not for each file.
export const reactTests = { include: ['packages/react/src/**/*.test.{ts,tsx}'], pool: 'vmForks', ...inBrowser }

export default defineConfig({
  resolve: { alias: sourceAliases },
  test: {
    // No test measures time, so the limit only has to catch a hang on a busy machine.
    testTimeout: 60_000,
    // Vitest would keep a core for itself, which on a small machine is half of it.
    maxWorkers: '100%',
    projects: [
      project('core', { include: ['packages/core/src/**/*.test.ts'] }),
      project('react', reactTests),

      project('server', {
        include: ['packages/server/**/*.test.ts'],
        globalSetup: 'packages/server/src/testing/setup.mjs',
      }),
      project('demo', { include: ['apps/demo/src/**/*.test.{ts,tsx}'], ...inBrowser }),
      project('admin', { include: ['apps/admin/src/**/*.test.ts'] }),
      project('examples', { include: ['examples/**/*.test.*'] }),
      // These read the built packages.
      project('embed', { include: ['packages/embed/src/**/*.test.ts'] }),
      project('built', { include: ['{scripts,apps/site}/**/*.test.mjs'], testTimeout: 180_000, hookTimeout: 180_000 }),
    ],
  },
})
