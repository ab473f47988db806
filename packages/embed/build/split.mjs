// The folder `blocks`: the loader, and the chunks that it fetches.
import { bundle, filesOf } from './bundle.mjs'
import { ELEMENTS, LANGUAGES } from './elements.mjs'

const defaultOf = (source) => `export { default } from './${source}'`

/** Runs the tags' code here, to learn the names of their attributes, properties and methods. */
async function readFaces() {
  const faces = ELEMENTS.map(({ source }, index) => `export { default as tag${index} } from './${source}'`).join('\n')
  const [{ code }] = await bundle({ faces }, { codeSplitting: false, minify: false })
  const tags = await import(`data:text/javascript,${encodeURIComponent(code)}`)
  return ELEMENTS.map((_, index) => tags[`tag${index}`].face)
}

/** A chunk's file, and then all that it cannot run without. */
function needsOf(file, chunks, found = new Set()) {
  if (found.has(file)) return found
  found.add(file)
  for (const imported of chunks.find(({ fileName }) => fileName === file).imports) needsOf(imported, chunks, found)
  return found
}

/** Sends each `import()` through the loader's `fetchModule`, with the files that may still be missing. */
function withRetries(chunk, chunks) {
  const present = needsOf(chunk.fileName, chunks)
  return chunk.code.replace(/\bimport\(["'`]\.\/([\w.-]+)["'`]\)/g, (_, file) => {
    const files = [...needsOf(file, chunks)].filter((needed) => needed === file || !present.has(needed))
    return `globalThis[Symbol.for("blocks.fetchModule")](${JSON.stringify(files)},import.meta.url)`
  })
}

/**
 * Gives each file of the folder, with its `name`, its `code` and the `sources` in it. `firstLoads` has the names of the
 * files that each tag and each language needs at once.
 */
export async function bundleFolder() {
  const entries = Object.fromEntries([
    ...ELEMENTS.map(({ tag, source }) => [tag, defaultOf(source)]),
    ...LANGUAGES.map((tag) => [tag, `export * from '@blocks/react/labels/${tag}'`]),
  ])
  const names = { entryFileNames: '[name]-[hash].js', chunkFileNames: '[name]-[hash].js', hashCharacters: 'hex' }
  const [chunks, faces] = await Promise.all([bundle(entries, names), readFaces()])
  const firstLoads = Object.fromEntries(
    chunks.filter(({ isEntry }) => isEntry).map(({ name, fileName }) => [name, [...needsOf(fileName, chunks)]]),
  )

  // The loader shares no module with the chunks, so none of them imports it, and a host may rename it or add a query.
  const json = JSON.stringify
  const blocks = [
    `import { offerLanguage, offerTag } from './src/loader'`,
    ...ELEMENTS.map(({ room }, index) => `import room${index} from './${room}'`),
    ...LANGUAGES.map((tag) => `offerLanguage('${tag}', ${json(firstLoads[tag])})`),
    ...ELEMENTS.map(({ tag }, index) => `offerTag(${json(faces[index])}, room${index}, ${json(firstLoads[tag])})`),
  ].join('\n')
  const [loader] = await bundle({ blocks })

  const files = [loader, ...chunks].map((chunk) => ({
    name: chunk.fileName,
    code: chunk === loader ? chunk.code : withRetries(chunk, chunks),
    sources: filesOf(chunk),
  }))
  return { files, firstLoads }
}
