import { readdirSync } from 'node:fs'
import { readFile, writeFile } from 'node:fs/promises'
import { defineConfig } from 'tsup'

const CLIENT_ENTRIES = { index: 'src/index.ts', features: 'src/features.ts', online: 'src/online.ts' }
const LANGUAGES = readdirSync('src/labels').flatMap((file) => /^([\w-]+)\.ts$/.exec(file)?.[1] ?? [])

/** Tree shaking drops the directive. The labels have none: they are plain data, which a server component can pass on. */
async function markClientEntries() {
  for (const file of Object.keys(CLIENT_ENTRIES).flatMap((name) => [`dist/${name}.js`, `dist/${name}.cjs`])) {
    await writeFile(file, `'use client';\n${await readFile(file, 'utf8')}`)
  }
}

export default defineConfig({
  entry: {
    ...CLIENT_ENTRIES,
    ...Object.fromEntries(LANGUAGES.map((tag) => [`labels/${tag}`, `src/labels/${tag}.ts`])),
  },
  format: ['esm', 'cjs'],
  platform: 'browser',
  // Left for the user's bundler to fill in.
  define: { 'process.env.NODE_ENV': 'process.env.NODE_ENV' },
  // npm looks up even an optional peer by name, so only `peerDependenciesMeta`, which pnpm and Yarn read, has the engine.
  external: ['@blocks/core'],
  // The entries share their chunks, so that there is one of each context.
  splitting: true,
  // This merges each file's imports of React into one, which a user's bundler would otherwise keep one by one.
  treeshake: true,
  onSuccess: markClientEntries,
  clean: true,
  dts: { compilerOptions: { ignoreDeprecations: '6.0' } },
})
