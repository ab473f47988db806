import { defineConfig } from 'tsup'

// Types alone, with those of the other packages copied in: this package depends on nothing. `build.mjs` makes the code.
export default defineConfig({
  entry: { index: 'src/index.ts' },
  format: ['esm', 'cjs'],
  dts: { only: true, resolve: true, compilerOptions: { ignoreDeprecations: '6.0' } },
})
