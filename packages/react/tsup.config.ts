import { defineConfig } from 'tsup'

const shared = { format: ['esm', 'cjs'], platform: 'neutral', dts: { compilerOptions: { ignoreDeprecations: '6.0' } } }

export default defineConfig([
  { ...shared, entry: ['src/index.ts'], splitting: false },
  // Plain data with no 'use client', so that a server component can pass it as a prop.
  { ...shared, entry: ['src/labels/*.ts', '!**/*.test.ts'], outDir: 'dist/labels', splitting: false },
  // Nesting is flattened for the sake of hosts' CSS tools.
  {
    entry: { styles: 'src/styles/index.css' },
    esbuildOptions(options) {
      options.supported = { nesting: false }
    },
  },
])
