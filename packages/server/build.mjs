import { cpSync, readdirSync, rmSync } from 'node:fs'
import { bundle, here } from './bundle.mjs'

rmSync(here('dist'), { recursive: true, force: true })
await bundle()

// The widget's scripts, which the server hands out, and the licences of what they include.
for (const name of readdirSync(here('../embed/dist'))) {
  if (/^blocks-.+\.js$|notices|licen[cs]e/i.test(name))
    cpSync(here(`../embed/dist/${name}`), here(`dist/widget/${name}`))
}
