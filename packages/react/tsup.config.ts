import { defineConfig } from 'tsup'

export default defineConfig({
  // Only `index.ts` has 'use client'. The labels are plain data, which a server component can pass as a prop.
  entry: ['src/index.ts', 'src/labels/*.ts', '!**/*.test.*'],
  format: ['esm', 'cjs'],
  platform: 'neutral',
  splitting: false,
  clean: true,
  dts: { compilerOptions: { ignoreDeprecations: '6.0' } },
})
