import { cpSync, mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { build } from 'esbuild'
import * as pagefind from 'pagefind'
import { manifestOf, root } from '../../../scripts/workspace.mjs'
import { FRONT, placeOf, read, readContents, wayTo } from './contents.mjs'
import { fileShownFor, sourceArticle } from './files.mjs'
import { renderMarkdown } from './markdown.mjs'
import { pageOf } from './page.mjs'
import { collectSamples } from './samples.mjs'

const ASSETS = ['manual.js', 'manual.css', 'sample.css'].map((name) =>
  fileURLToPath(new URL(`assets/${name}`, import.meta.url)),
)

const isPicture = (path) => /\.(png|gif|svg)$/.test(path)
const isPage = (path) => path.endsWith('.md')
const placeOfAny = (path) => (isPage(path) || isPicture(path) ? placeOf(path) : `${path}.html`)

function write(file, text) {
  mkdirSync(dirname(file), { recursive: true })
  writeFileSync(file, text)
}

/** The manual's index for language models, which leads to the Markdown itself. */
function writeForModels(folder, contents) {
  const link = ({ title, path, about }) => `- [${title}](${path.replace(/^docs\//, '')}): ${about}`
  const groups = contents.map(({ heading, pages }) => `## ${heading}\n\n${pages.map(link).join('\n')}`)
  write(join(folder, 'llms.txt'), `# Blocks\n\n> ${manifestOf().description}\n\n${groups.join('\n\n')}\n`)
  for (const { path } of contents.flatMap(({ pages }) => pages)) {
    write(join(folder, path.replace(/^docs\//, '')), read(path))
  }
}

async function writeSearchIndex(folder) {
  const { index } = await pagefind.createIndex()
  const steps = [await index.addDirectory({ path: folder })]
  steps.push(await index.writeFiles({ outputPath: join(folder, 'pagefind') }))
  await pagefind.close()
  const errors = steps.flatMap((step) => step.errors)
  if (errors.length) throw new Error(`The manual could not be indexed: ${errors.join('; ')}`)
}

/** Writes the manual's first page, and every file of the repository that its links lead to. */
export async function writeManual(folder) {
  const contents = readContents()
  const samples = collectSamples()
  // Following links adds to the set as it is walked.
  const paths = new Set([FRONT])

  function articleOf(path, place) {
    if (!isPage(path)) return { title: path, html: sourceArticle(path), isSearched: false }
    const { html, headings } = renderMarkdown(read(path), path, {
      linkTo(target) {
        const file = fileShownFor(target)
        paths.add(file)
        return wayTo(place, placeOfAny(file))
      },
      sampleFor(fence) {
        const sample = samples.add(fence)
        return sample && { kind: sample.kind, link: wayTo(place, `samples/${sample.file}`) }
      },
    })
    return { title: headings[0].text, html, headings }
  }

  for (const path of paths) {
    const place = placeOfAny(path)
    if (isPicture(path)) cpSync(join(root, path), join(folder, place))
    else write(join(folder, place), pageOf({ place, contents, ...articleOf(path, place) }))
  }

  await build({ entryPoints: ASSETS, outdir: join(folder, 'assets'), bundle: true, format: 'esm' })
  writeForModels(folder, contents)
  await writeSearchIndex(folder)
  await samples.write(join(folder, 'samples'))
}
