// Writes the custom elements manifest from the built types and the source, so that nothing is listed by hand.
import { readFileSync, writeFileSync } from 'node:fs'
import ts from 'typescript'
import { inPackage } from './bundle.mjs'
import { ELEMENTS } from './elements.mjs'
import { bundleElement } from './whole.mjs'

const typesOf = ({ module }) => inPackage(`dist/${module}.d.ts`)
const program = ts.createProgram(ELEMENTS.map(typesOf), {
  strict: true,
  types: [],
  lib: ['lib.es2022.d.ts', 'lib.dom.d.ts'],
})
const checker = program.getTypeChecker()

function exported(element, name) {
  const module = checker.getSymbolAtLocation(program.getSourceFile(typesOf(element)))
  const symbol = checker.tryGetMemberInModuleExports(name, module)
  return symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol
}

const fieldsOf = (symbol) => checker.getDeclaredTypeOfSymbol(symbol).getProperties()
const descriptionOf = (symbol) => ts.displayPartsToString(symbol.getDocumentationComment(checker))
const camelCase = (name) => name.replace(/-(.)/g, (_, letter) => letter.toUpperCase())
const named = (names) => [...new Set(names)].sort().map((name) => ({ name }))
const textOf = (type) => ({
  text: checker.typeToString(type, undefined, ts.TypeFormatFlags.NoTruncation | ts.TypeFormatFlags.InTypeAlias),
})

function attribute(symbol) {
  const type = checker.getNonNullableType(checker.getTypeOfSymbol(symbol))
  const plain = { Flag: 'boolean', Whole: 'number' }[symbol.declarations[0].type.getText()]
  return {
    name: symbol.name,
    fieldName: camelCase(symbol.name),
    description: descriptionOf(symbol),
    type: plain ? { text: plain } : textOf(type),
  }
}

function member(node) {
  const symbol = checker.getSymbolAtLocation(node.name)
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

/** The members that the interface spells out, and the property of each other attribute. Every element has `lang`. */
function membersOf(symbol, attributes) {
  const declared = symbol.declarations[0].members.map(member)
  const reflecting = attributes
    .filter(({ fieldName }) => fieldName !== 'lang' && !declared.some(({ name }) => name === fieldName))
    .map(({ name, fieldName, ...rest }) => ({
      kind: 'field',
      name: fieldName,
      ...rest,
      attribute: name,
      reflects: true,
    }))
  return [...declared, ...reflecting]
}

const detailOf = (symbol) => checker.getTypeOfSymbol(checker.getTypeOfSymbol(symbol).getProperty('detail'))

function event(symbol, map) {
  const fields = detailOf(symbol)
    .getProperties()
    .map(({ name }) => name)
  return {
    name: symbol.name,
    description: `Its detail has ${fields.join(', ')}.`,
    type: { text: `${map}['${symbol.name}']` },
  }
}

const firstGroups = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1])

/** The names of the actions, as the event of a refused one lists them. */
function actions() {
  const refused = fieldsOf(exported(ELEMENTS[0], ELEMENTS[0].events)).find(({ name }) => name === 'blocks:refused')
  return checker.getTypeOfSymbol(detailOf(refused).getProperty('action')).types.map(({ value }) => value)
}

/** The parts that the files in a script name: `part="a b"`, part={`a a-${x}`} and `<Root name="a"`. */
function partsOf({ code, files }) {
  const source = files
    .filter((file) => /(\.tsx|markup\.ts)$/.test(file))
    .map((file) => readFileSync(file, 'utf8'))
    .join('\n')
  const fixed = [
    ...firstGroups(source, /\spart=(?:"|\{[^`}\n]*`)([^"`]+)/g),
    ...firstGroups(source, /\spart: ['`]([^'`]+)/g),
    ...firstGroups(source, /<Root\s[^>]*?name="([\w-]+)"/g),
  ]
    .flatMap((words) => words.split(' '))
    .filter((word) => !word.includes('$'))
  // The words that vary are listed in full.
  const cells = firstGroups(code, /data-kind=\\?['"]?(\w)\b/g).map((kind) => `cell-${kind}`)
  const keys = fixed.includes('key') ? actions().map((action) => `key-${action}`) : []
  return [...fixed, ...keys, ...cells]
}

/** The slots that the files in a script draw, if the element fills them from its children. */
function slotsOf({ files }) {
  if (!files.some((file) => /element.slots\.tsx$/.test(file))) return []
  const components = files.filter((file) => file.endsWith('.tsx'))
  return components.flatMap((file) => firstGroups(readFileSync(file, 'utf8'), /<HostSlot name="(\w+)"/g))
}

async function describe(element) {
  const script = await bundleElement(element)
  const symbol = exported(element, `${element.name}Element`)
  const attributes = fieldsOf(exported(element, `${element.name}Attributes`)).map(attribute)
  const declaration = {
    kind: 'class',
    name: symbol.name,
    tagName: element.tag,
    customElement: true,
    description: descriptionOf(symbol),
    superclass: { name: 'HTMLElement', package: 'global:' },
    attributes,
    members: membersOf(symbol, attributes),
    events: fieldsOf(exported(element, element.events))
      .map((one) => event(one, element.events))
      .sort((a, b) => a.name.localeCompare(b.name)),
    slots: named(slotsOf(script)),
    cssParts: named(partsOf(script)),
    cssProperties: named(firstGroups(script.code, /var\(\s*(--blocks-[\w-]+)/g)),
  }
  const definition = { kind: 'custom-element-definition', name: element.tag, declaration: { name: symbol.name } }
  return {
    kind: 'javascript-module',
    path: element.isWhole ? `dist/${element.module}.js` : 'dist/blocks/blocks.js',
    declarations: [declaration],
    exports: [definition],
  }
}

const modules = await Promise.all(ELEMENTS.map(describe))
writeFileSync(inPackage('dist/custom-elements.json'), JSON.stringify({ schemaVersion: '2.1.0', modules }, null, 2))
