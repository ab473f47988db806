import { defineConfig } from 'tsup'

export default defineConfig({
  entry: { index: 'src/index.ts', replay: 'src/replay/index.ts', bot: 'src/bot/index.ts' },
  format: ['esm', 'cjs'],
  platform: 'neutral',
  // The entries share their chunks, so that there is one BlocksError class.
  splitting: true,
  clean: true,
  // Puts constants in place, which a user's bundler can no longer do once they are variables in a chunk.
  minifySyntax: true,
  dts: { compilerOptions: { ignoreDeprecations: '6.0' } },
})
