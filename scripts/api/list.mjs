import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import ts from 'typescript'
import { root } from '../workspace.mjs'

const printer = ts.createPrinter({ removeComments: true })

const inPackage = (name, path) => join(root, 'packages', name, path)
const read = (name, path) => readFileSync(inPackage(name, path), 'utf8')
const parse = (name, path) => ts.createSourceFile(path, read(name, path), ts.ScriptTarget.Latest, true)
const section = (title, lines) => `# ${title}\n\n${lines.join('\n')}\n`

const typeFiles = (name) =>
  readdirSync(inPackage(name, 'dist'), { recursive: true })
    .filter((path) => path.endsWith('.d.ts'))
    .map((path) => `./dist/${path.replaceAll('\\', '/')}`)
    .sort()

/** Each path that a user can import, with its types if it has any. */
export function entriesOf(name) {
  return Object.entries(JSON.parse(read(name, 'package.json')).exports).flatMap(([path, target]) => {
    const specifier = `@blocks/${name}${path.slice(1)}`
    if (!path.includes('*') || !target.import)
      return { specifier, types: target.import?.types, code: target.import?.default }
    const pattern = new RegExp(`^${target.import.types.replace('*', '(.+)')}$`)
    const stems = typeFiles(name).flatMap((file) => file.match(pattern)?.[1] ?? [])
    const fill = (stem) =>
      [specifier, target.import.types, target.import.default].map((text) => text.replace('*', stem))
    return stems.map(fill).map(([specifier, types, code]) => ({ specifier, types, code }))
  })
}

/** The names that a file of types exports. */
const exportsOf = (name, types) =>
  parse(name, types)
    .statements.filter(ts.isExportDeclaration)
    .flatMap(({ exportClause }) => (exportClause?.elements ?? []).map((one) => one.name.text))
    .sort()

/** Every declaration that the exports reach, less comments, so that moving or rewording one changes nothing. */
function declarationsOf(name) {
  const nameOf = (node) => (node.name ?? node.declarationList.declarations[0].name).text
  return typeFiles(name)
    .flatMap((path) => [...parse(name, path).statements])
    .filter((node) => !ts.isImportDeclaration(node) && !ts.isExportDeclaration(node))
    .sort((a, b) => nameOf(a).localeCompare(nameOf(b), 'en'))
    .map((node) => printer.printNode(ts.EmitHint.Unspecified, node, node.getSourceFile()).replace(/\$\d+\b/g, ''))
}

/** A package's exports and their types, without the declarations that it copies from the packages in `copied`. */
export function listPackage(name, copied = []) {
  const foreign = new Set(copied.flatMap(declarationsOf))
  const entries = entriesOf(name).map(({ specifier, types }) =>
    section(specifier, types ? exportsOf(name, types) : ['(a file)']),
  )
  return [
    ...entries,
    section(
      'Types',
      declarationsOf(name).filter((text) => !foreign.has(text)),
    ),
  ].join('\n')
}

/** The manifest's description of each element. */
export const readManifests = () =>
  JSON.parse(read('embed', 'dist/custom-elements.json')).modules.flatMap(({ declarations }) => declarations)

export const readManifest = (tag = 'blocks-game') => readManifests().find(({ tagName }) => tagName === tag)

/** The public variables that a stylesheet, or a script with one inside, reads. */
export const variablesOf = (code) => [...new Set(code.match(/(?<=var\(\s*)--blocks-[\w-]+/g))].sort()

export const variablesIn = (name, path) => variablesOf(read(name, path))

/** What HTML and CSS can name. */
export function listElements() {
  const names = (list) => list.map(({ name }) => name).sort()
  return [
    ...readManifests().flatMap(({ tagName, attributes, members, events, cssParts }) => [
      section(`Attributes of <${tagName}>`, names(attributes)),
      section(`Properties and methods of <${tagName}>`, names(members)),
      section(`Events of <${tagName}>`, names(events)),
      section(`Parts of <${tagName}>`, names(cssParts)),
    ]),
    section('Variables', variablesIn('react', 'dist/styles.css')),
  ].join('\n')
}
