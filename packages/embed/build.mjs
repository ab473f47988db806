// Writes the scripts and their notices to `dist`.
import { mkdirSync, writeFileSync } from 'node:fs'
import { bundleElement, bundleLanguage, ELEMENTS, inPackage, LANGUAGES } from './build/bundle.mjs'
import { bannerOf, noticesOf, packagesOf } from '../../scripts/notices.mjs'

const write = (name, text) => writeFileSync(inPackage(`dist/${name}`), text)
const included = {}

mkdirSync(inPackage('dist'), { recursive: true })

for (const element of ELEMENTS) {
  const { code, files } = await bundleElement(element)
  const packages = packagesOf(files)
  const script = bannerOf(packages) + code
  included[`${element.tag}.js`] = packages
  // The script exports nothing and touches no DOM on a server, so the same code serves as each kind of module.
  write(`${element.tag}.js`, script)
  write(`${element.module}.js`, `${script}export {}\n`)
  write(`${element.module}.cjs`, `${script}module.exports = {}\n`)
}

for (const tag of LANGUAGES) write(`blocks-lang-${tag}.js`, bannerOf([]) + (await bundleLanguage(tag)).code)

write('THIRD-PARTY-NOTICES.txt', noticesOf(included))
