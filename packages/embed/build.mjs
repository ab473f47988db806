// Writes the scripts and their notices to `dist`.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { bannerOf, noticesOf, packagesOf } from '../../scripts/notices.mjs'
import { inPackage } from './build/bundle.mjs'
import { ELEMENTS, LANGUAGES } from './build/elements.mjs'
import { bundleFolder } from './build/split.mjs'
import { bundleElement, bundleLanguage } from './build/whole.mjs'

const write = (name, text) => writeFileSync(inPackage(`dist/${name}`), text)

async function writeWholeScripts() {
  const included = {}
  for (const element of ELEMENTS.filter(({ isWhole }) => isWhole)) {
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
}

async function writeFolder() {
  const included = {}
  for (const { name, code, sources } of (await bundleFolder()).files) {
    const packages = packagesOf(sources)
    if (packages.length) included[name] = packages
    write(`blocks/${name}`, bannerOf(packages) + code)
  }
  write('blocks/THIRD-PARTY-NOTICES.txt', noticesOf(included))
}

rmSync(inPackage('dist/blocks'), { recursive: true, force: true })
mkdirSync(inPackage('dist/blocks'), { recursive: true })
await Promise.all([writeWholeScripts(), writeFolder()])
