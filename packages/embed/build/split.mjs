// The folder `blocks`: the loader, and the chunks that it fetches.
import { mkdtemp, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { bundle, filesOf } from './bundle.mjs'
import { ELEMENTS, LANGUAGES } from './elements.mjs'
import { bringLateStyles, markLateStyles } from './late-styles.mjs'

const defaultOf = (source) => `export { default } from './${source}'`

const offerLanguages = {
  name: 'offer-languages',
  load: {
    filter: { id: /offered-languages\.ts$/ },
    handler: () =>
      `export const offered = {${LANGUAGES.map((tag) => `'${tag}': () => import('@blocks/react/labels/${tag}')`)}}`,
  },
}

const endingOnDemand = {
  name: 'ending-on-demand',
  resolveId: {
    filter: { id: /^\.\/ending$/ },
    handler(id, importer) {
      return importer.endsWith('screens.tsx') ? this.resolve('./ending-on-demand', importer) : null
    },
  },
}

/** Runs the tags' code here, to learn the names of their attributes, properties and methods. */
async function readFaces() {
  const faces = ELEMENTS.map(({ source }, index) => `export { default as tag${index} } from './${source}'`).join('\n')
  const [{ code }] = await bundle({ faces }, { codeSplitting: false, minify: false })
  const folder = await mkdtemp(join(tmpdir(), 'blocks-faces-'))
  const file = join(folder, 'faces.mjs')
  await writeFile(file, code)
  const tags = await import(pathToFileURL(file)).finally(() => rm(folder, { recursive: true }))
  return ELEMENTS.map((_, index) => tags[`tag${index}`].face)
}

/** A chunk's file, and then all that it cannot run without. */
function needsOf(file, chunks, found = new Set()) {
  if (found.has(file)) return found
  found.add(file)
  for (const imported of chunks.find(({ fileName }) => fileName === file).imports) needsOf(imported, chunks, found)
  return found
}

const pathsOf = (files) => JSON.stringify([...files].map((file) => `./${file}`))

/** How the bundler writes an `import()` in CommonJS. */
const LAZY_REQUIRE = /Promise\.resolve\(\)\.then\(\(\)=>([\w$.]+\()?require\(["`]\.\/([\w.-]+)["`]\)/g

/** Wraps a chunk as `src/loader/chunks.ts` takes it. Each `import()` first fetches the files that may be missing. */
function wrap(chunk, chunks) {
  const present = needsOf(chunk.fileName, chunks)
  const unwrapped = new Set(chunk.dynamicImports.filter((file) => !present.has(file)))
  const code = chunk.code.replace(LAZY_REQUIRE, (call, _, file) => {
    unwrapped.delete(file)
    const files = [...needsOf(file, chunks)].filter((needed) => needed === file || !present.has(needed))
    return call.replace('Promise.resolve()', `fetchChunks(${pathsOf(files)})`)
  })
  if (unwrapped.size) throw new Error(`The import() of ${[...unwrapped]} was not found in ${chunk.fileName}.`)
  return `export default (function(exports,require,fetchChunks){${code}\n})\n`
}

const OUTPUT = {
  format: 'cjs',
  exports: 'named',
  esModule: false,
  generatedCode: { symbols: false },
  entryFileNames: '[name]-[hash:6].js',
  chunkFileNames: '[name]-[hash:6].js',
  hashCharacters: 'hex',
}

/**
 * Each tag is bundled by itself, so that it comes as one file with nothing in it for another. Sharing chunks between
 * the tags made a game 5 kB and a match 9 kB larger.
 */
const bundleTag = ({ tag, source }) =>
  bundle({ [tag]: defaultOf(source) }, OUTPUT, [offerLanguages, endingOnDemand, bringLateStyles], [markLateStyles])

/**
 * Gives each file of the folder, with its `name`, its `code` and the `sources` in it. `firstLoads` has the names of the
 * files that each tag needs at once.
 */
export async function bundleFolder() {
  const [faces, ...bundles] = await Promise.all([readFaces(), ...ELEMENTS.map(bundleTag)])
  // Those that are the same for two tags, such as a language, have the same name.
  const chunks = [...new Map(bundles.flat().map((chunk) => [chunk.fileName, chunk])).values()]
  const firstLoads = Object.fromEntries(
    chunks.filter(({ isEntry }) => isEntry).map(({ name, fileName }) => [name, [...needsOf(fileName, chunks)]]),
  )

  // The loader shares no module with the chunks, so none of them imports it, and a host may rename it or add a query.
  const blocks = [
    `import { offerTag } from './src/loader'`,
    ...ELEMENTS.map(({ room }, index) => `import room${index} from './${room}'`),
    ...ELEMENTS.map(
      ({ tag }, index) => `offerTag(${JSON.stringify(faces[index])}, room${index}, ${pathsOf(firstLoads[tag])})`,
    ),
  ].join('\n')
  const [loader] = await bundle({ blocks })

  const files = [loader, ...chunks].map((chunk) => ({
    name: chunk.fileName,
    code: chunk === loader ? chunk.code : wrap(chunk, chunks),
    sources: filesOf(chunk),
    modules: chunk.modules,
  }))
  return { files, firstLoads }
}
