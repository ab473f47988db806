// Writes the owner's page to `dist`, from where the server's build takes it.
import { cpSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { build } from 'esbuild'
import { noticesOf, packagesOf } from '../../scripts/notices.mjs'
import { root } from '../../scripts/workspace.mjs'

const folder = join(root, 'apps/admin')
const dist = join(folder, 'dist')

rmSync(dist, { recursive: true, force: true })
const { metafile } = await build({
  absWorkingDir: folder,
  entryPoints: ['src/main.tsx'],
  outdir: dist,
  tsconfig: join(root, 'tsconfig.json'),
  bundle: true,
  minify: true,
  format: 'esm',
  target: ['chrome125', 'firefox128', 'safari17.5'],
  legalComments: 'none',
  banner: { js: '/*! Blocks, MIT. See THIRD-PARTY-NOTICES.txt. */' },
  metafile: true,
})
const packages = packagesOf(Object.keys(metafile.inputs).map((file) => join(folder, file)))
writeFileSync(join(dist, 'THIRD-PARTY-NOTICES.txt'), noticesOf({ 'main.js': packages }))
cpSync(join(folder, 'public'), dist, { recursive: true })
