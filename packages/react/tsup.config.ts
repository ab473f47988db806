import { readdirSync } from 'node:fs'
import { readFile, rm, writeFile } from 'node:fs/promises'
import { resolve } from 'node:path'
import { defineConfig } from 'tsup'
// @ts-expect-error -- plain JavaScript, shared with the build of the elements
import { noticesOf, packagesOf } from '../../scripts/notices.mjs'

const CLIENT_ENTRIES = { index: 'src/index.ts', online: 'src/online.ts' }
const LANGUAGES = readdirSync('src/labels').flatMap((file) => /^([\w-]+)\.ts$/.exec(file)?.[1] ?? [])

/** Tree shaking drops the directive. The labels have none: they are plain data, which a server component can pass on. */
async function markClientEntries() {
  for (const file of Object.keys(CLIENT_ENTRIES).flatMap((name) => [`dist/${name}.js`, `dist/${name}.cjs`])) {
    await writeFile(file, `'use client';\n${await readFile(file, 'utf8')}`)
  }
}

async function writeNotices() {
  const { inputs } = JSON.parse(await readFile('dist/metafile-esm.json', 'utf8')) as { inputs: object }
  const packages = packagesOf(Object.keys(inputs).map((file) => resolve(file)))
  await writeFile('dist/THIRD-PARTY-NOTICES.txt', noticesOf({ 'The part for online play': packages }))
  for (const format of ['esm', 'cjs']) await rm(`dist/metafile-${format}.json`)
}

export default defineConfig({
  entry: {
    ...CLIENT_ENTRIES,
    ...Object.fromEntries(LANGUAGES.map((tag) => [`labels/${tag}`, `src/labels/${tag}.ts`])),
  },
  format: ['esm', 'cjs'],
  // The Colyseus client is bundled in its form for browsers, so that nobody installs what it needs in Node.
  platform: 'browser',
  // Left for the user's bundler to fill in.
  define: { 'process.env.NODE_ENV': 'process.env.NODE_ENV' },
  // npm looks up even an optional peer by name, so only `peerDependenciesMeta`, which pnpm and Yarn read, has the engine.
  external: ['@blocks/core'],
  // The entries share their chunks, so that there is one of each context.
  splitting: true,
  // This merges each file's imports of React into one, which a user's bundler would otherwise keep one by one.
  treeshake: true,
  metafile: true,
  async onSuccess() {
    await markClientEntries()
    await writeNotices()
  },
  clean: true,
  dts: { compilerOptions: { ignoreDeprecations: '6.0' } },
})
