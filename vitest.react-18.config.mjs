// The React tests once more, on React 18. The benchmarks install that version, for a peer that needs it.
import { createRequire } from 'node:module'
import { dirname } from 'node:path'
import { defineConfig } from 'vitest/config'
import { sourceAliases } from './source-aliases.mjs'
import { reactTests } from './vitest.config.mjs'

const fromBench = createRequire(new URL('apps/bench/', import.meta.url))
const version18 = (name) => ({ find: name, replacement: dirname(fromBench.resolve(`${name}/package.json`)) })

export default defineConfig({
  resolve: {
    alias: [
      ...sourceAliases,
      version18('react'),
      version18('react-dom'),
      // An alias reaches only what Vite itself loads, and Vite loads only ES modules.
      { find: /^@testing-library\/react$/, replacement: '@testing-library/react/dist/@testing-library/react.esm.js' },
    ],
  },
  test: {
    ...reactTests,
    name: 'react-18',
    testTimeout: 60_000,
    // Vitest would keep a core for itself, which on a small machine is half of it.
    maxWorkers: '100%',
    setupFiles: ['scripts/expect-react-18.mjs', ...reactTests.setupFiles],
    server: { deps: { inline: [/@testing-library\/react/, /zustand/] } },
  },
})
