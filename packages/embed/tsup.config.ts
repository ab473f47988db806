import { defineConfig } from 'tsup'

// Types alone, with those of the other packages copied in: this package depends on nothing. `build.mjs` makes the code.
export default defineConfig({
  entry: { index: 'src/types.ts', match: 'src/match/types.ts', jsx: 'src/jsx.ts' },
  format: ['esm', 'cjs'],
  external: ['react'],
  dts: {
    only: true,
    compilerOptions: {
      ignoreDeprecations: '6.0',
      paths: {
        '@blocks/core': ['../core/dist/index.d.ts'],
        '@blocks/core/*': ['../core/dist/*.d.ts'],
        '@blocks/react': ['../react/dist/index.d.ts'],
      },
    },
  },
})
