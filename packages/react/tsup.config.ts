import { defineConfig } from 'tsup'

export default defineConfig({
  // Only `index.ts` has 'use client'. The labels are plain data, which a server component can pass as a prop.
  entry: ['src/index.ts', 'src/labels/*.ts', '!**/*.test.*'],
  format: ['esm', 'cjs'],
  platform: 'neutral',
  // npm looks up even an optional peer by name, so only `peerDependenciesMeta`, which pnpm and Yarn read, has the engine.
  external: ['@blocks/core'],
  splitting: false,
  clean: true,
  dts: { compilerOptions: { ignoreDeprecations: '6.0' } },
})
