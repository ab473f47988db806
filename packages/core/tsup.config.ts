import { readFile, writeFile } from 'node:fs/promises'
import { createRequire } from 'node:module'
import { defineConfig } from 'tsup'

/** The fumen entry has tetris-fumen inside, whose licence asks that its notice goes with it. */
async function writeNotices() {
  const licence = await readFile(createRequire(import.meta.url).resolve('tetris-fumen/LICENSE'), 'utf8')
  await writeFile('dist/THIRD-PARTY-NOTICES.txt', `The fumen entry includes tetris-fumen, by knewjade.\n\n${licence}`)
}

export default defineConfig({
  entry: {
    index: 'src/index.ts',
    replay: 'src/replay/index.ts',
    match: 'src/match/index.ts',
    online: 'src/online/index.ts',
    bot: 'src/bot/index.ts',
    env: 'src/env/index.ts',
    tbp: 'src/tbp/index.ts',
    puzzle: 'src/puzzle/index.ts',
    fumen: 'src/fumen/index.ts',
    picture: 'src/picture/index.ts',
    // Nobody imports these. They keep their code in chunks apart, so that a page can fetch the rest of an entry later.
    'apart/playback': 'src/replay/playback.ts',
    'apart/puzzle-text': 'src/puzzle/text.ts',
    'apart/puzzle-setup': 'src/puzzle/create.ts',
  },
  format: ['esm', 'cjs'],
  platform: 'neutral',
  // The entries share their chunks, so that there is one BlocksError class.
  splitting: true,
  clean: true,
  // Puts constants in place, which a user's bundler can no longer do once they are variables in a chunk.
  minifySyntax: true,
  onSuccess: writeNotices,
  dts: { compilerOptions: { ignoreDeprecations: '6.0' } },
})
