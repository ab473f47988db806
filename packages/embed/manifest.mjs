// Writes the custom elements manifest from the built types and the source, so that nothing is listed by hand.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import ts from 'typescript'

const here = (path) => fileURLToPath(new URL(path, import.meta.url))

const types = here('dist/index.d.ts')
const program = ts.createProgram([types], { strict: true, types: [], lib: ['lib.es2022.d.ts', 'lib.dom.d.ts'] })
const checker = program.getTypeChecker()
const file = program.getSourceFile(types)

function exported(name) {
  const symbol = checker.tryGetMemberInModuleExports(name, checker.getSymbolAtLocation(file))
  return symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol
}

const fieldsOf = (name) => checker.getDeclaredTypeOfSymbol(exported(name)).getProperties()
const descriptionOf = (symbol) => ts.displayPartsToString(symbol.getDocumentationComment(checker))
const textOf = (type) => ({
  text: checker.typeToString(type, undefined, ts.TypeFormatFlags.NoTruncation | ts.TypeFormatFlags.InTypeAlias),
})

function attribute(symbol) {
  const type = checker.getNonNullableType(checker.getTypeOfSymbol(symbol))
  const plain = { Flag: 'boolean', Whole: 'number' }[symbol.valueDeclaration.type.getText()]
  return { name: symbol.name, description: descriptionOf(symbol), type: plain ? { text: plain } : textOf(type) }
}

function member(symbol) {
  const node = symbol.valueDeclaration
  const common = { name: symbol.name, description: descriptionOf(symbol) }
  const typed = ({ type }) => ({ text: type.getText().replace(/\s+/g, ' ') })
  if (!ts.isMethodSignature(node)) {
    const readonly = !!(ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Readonly)
    return { kind: 'field', ...common, type: typed(node), readonly }
  }
  const parameters = node.parameters.map((one) => ({
    name: one.name.text,
    optional: !!one.questionToken,
    type: typed(one),
  }))
  return { kind: 'method', ...common, parameters }
}

function event(symbol) {
  const detail = checker.getTypeOfSymbol(checker.getTypeOfSymbol(symbol).getProperty('detail'))
  const fields = detail.getProperties().map(({ name }) => name)
  return {
    name: symbol.name,
    description: `Its detail has ${fields.join(', ')}.`,
    type: { text: `BlocksEventMap['${symbol.name}']` },
  }
}

/** Each distinct first group of the pattern, in the files of the game that match. The viewer is not in the element. */
function scan(files, pattern) {
  const folder = here('../react/src/')
  const found = readdirSync(folder, { recursive: true })
    .filter((path) => files.test(path) && !/\.(test|stories)\.|^(replay|testing|stories)\b|viewer/.test(path))
    .flatMap((path) => [...readFileSync(folder + path, 'utf8').matchAll(pattern)].map((match) => match[1]))
  return [...new Set(found)].sort()
}

// `part="a b"`, part={`a a-${x}`} and `<Root name="a"`. The words that vary are listed in full below.
const fixedParts = [
  ...scan(/\.tsx$/, /\spart=(?:"|\{[^`}\n]*`)([^"`]+)/g),
  ...scan(/\.tsx$/, /<Root\s[^>]*?name="(\w+)"/g),
]
  .flatMap((words) => words.split(' '))
  .filter((word) => !word.includes('$'))
const actions = checker.getTypeAtLocation(file.statements.find(({ name }) => name?.text === 'Action')).types
const keyParts = actions.map(({ value }) => `key-${value}`)
const cellParts = scan(/cells\.css$/, /data-kind='(\w)'/g).map((kind) => `cell-${kind}`)
const named = (names) => [...new Set(names)].sort().map((name) => ({ name }))

const element = {
  kind: 'class',
  name: 'BlocksGameElement',
  tagName: 'blocks-game',
  customElement: true,
  description: descriptionOf(exported('BlocksGameElement')),
  superclass: { name: 'HTMLElement', package: 'global:' },
  attributes: fieldsOf('BlocksGameAttributes').map(attribute),
  members: [...exported('BlocksGameElement').declarations[0].members].map((node) =>
    member(checker.getSymbolAtLocation(node.name)),
  ),
  events: fieldsOf('BlocksEventMap')
    .map(event)
    .sort((a, b) => a.name.localeCompare(b.name)),
  cssParts: named([...fixedParts, ...keyParts, ...cellParts]),
  cssProperties: named(scan(/\.css$/, /var\(\s*(--blocks-[\w-]+)/g)),
}

const definition = { kind: 'custom-element-definition', name: element.tagName, declaration: { name: element.name } }
const module = { kind: 'javascript-module', path: 'dist/index.js', declarations: [element], exports: [definition] }

writeFileSync(here('dist/custom-elements.json'), JSON.stringify({ schemaVersion: '2.1.0', modules: [module] }, null, 2))
