import { readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { build } from 'esbuild'

export const here = (path) => fileURLToPath(new URL(path, import.meta.url))

/** Bundles the program with the source of core, which no registry has. Its other dependencies stay imports. */
export async function bundle() {
  const { dependencies } = JSON.parse(readFileSync(here('package.json'), 'utf8'))
  await build({
    entryPoints: {
      main: here('src/main.ts'),
      judge: here('src/leaderboards/judge.ts'),
      examine: here('src/marks/examine.ts'),
    },
    outdir: here('dist'),
    tsconfig: here('../../tsconfig.json'),
    external: Object.keys(dependencies),
    bundle: true,
    platform: 'node',
    format: 'esm',
    target: 'node20',
  })
}
