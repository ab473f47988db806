import { writeParameters } from '../link/write-link'
import { scriptAddress } from '../scripts'
import { brandParameters } from './brand'
import type { Embedding } from './design'
import { colorsOf, elementOf, foreign, inHtml, inScript, scriptsOf } from './markup'
import { slotsOf, type Slotted } from './own'

export const FOLDER = 'blocks-game'

function script(embedding: Embedding) {
  const { width, height, own } = embedding
  return [
    ...scriptsOf(embedding).map((file) => `<script src=${inHtml(scriptAddress(file))} defer></script>`),
    elementOf(embedding, {
      style: { display: 'block', width: `${width}px`, 'max-width': '100%', height: `${height}px` },
    }),
    ...(own?.labels
      ? [`<script>document.currentScript.previousElementSibling.labels = ${inScript(own.labels)}</script>`]
      : []),
  ].join('\n')
}

/** With the colour scheme of the page inside it, the frame is transparent on any site. */
const frameOf = (address: string, { width, height, own }: Embedding) => `<iframe src=${inHtml(address)}
  title=${inHtml(own?.heading ?? 'Blocks')} width="${width}" height="${height}" allow="gamepad; fullscreen"
  style="max-width: 100%; border: 0; color-scheme: light dark"></iframe>`

function iframe(embedding: Embedding) {
  const { brand, unranked = embedding.game } = embedding
  const tag = foreign(embedding)
  // A link names no server. For a match online, the frame uses that of the demo that it belongs to.
  const { opponent, server, figures, toolbar, ...others } = unranked
  const url = new URL(`frame.html?${writeParameters(others)}`, location.href)
  if (opponent) url.searchParams.set('play', opponent === 'bot' ? 'versus' : opponent)
  if (tag) url.searchParams.set('lang', tag)
  for (const [name, color] of brand ? brandParameters(brand) : []) url.searchParams.set(name, color)
  return frameOf(url.href, embedding)
}

const folder = (embedding: Embedding) => frameOf(`/${FOLDER}/index.html`, embedding)

const fieldsOf = (values: object) => Object.entries(values).map(([field, value]) => `${field}: ${inScript(value)}`)

function jsxAttribute([name, value]: [string, unknown]): string[] {
  if (value === true) return [name]
  if (!value) return []
  if (typeof value === 'number') return [`${name}={${value}}`]
  if (Array.isArray(value)) return [`${name}={${inScript(value)}}`]
  if (typeof value !== 'object')
    return [`${name}=${/^[\w :/.-]*$/.test(`${value}`) ? `"${value}"` : `{${inScript(value)}}`}`]
  const fields = fieldsOf(value)
  return fields.length ? [`${name}={{ ${fields.join(', ')} }}`] : []
}

const jsxSlot = ({ slot, tag, attributes, text }: Slotted) =>
  `  ${slot}: <${[tag, ...Object.entries(attributes).flatMap(jsxAttribute)].join(' ')}>{${inScript(text)}}</${tag}>,`

function react(embedding: Embedding) {
  const { game, width, height, own } = embedding
  const tag = foreign(embedding)
  const component = game.opponent ? 'BlocksMatch' : 'BlocksGame'
  const language = tag?.replace('-', '')
  const labels = own?.labels
    ? `{ ${[...(language ? [`...${language}`] : []), ...fieldsOf(own.labels)].join(', ')} }`
    : language
  const colors = Object.entries(colorsOf(embedding)).map(([name, color]) => `  '${name}': '${color}',`)
  const slots = slotsOf(own).map(jsxSlot)
  const attributes = [
    ...Object.entries(game).flatMap(jsxAttribute),
    ...(labels ? [`labels={${labels}}`] : []),
    ...(slots.length ? ['slots={slots}'] : []),
    `style={{ width: ${width}, height: ${height}${colors.length ? ', ...colors' : ''} }}`,
  ]
  return [
    `import { ${component} } from '@blocks/react'`,
    ...(language ? [`import { ${language} } from '@blocks/react/labels/${tag}'`] : []),
    `import '@blocks/react/styles.css'\n`,
    ...(colors.length ? ['const colors = {', ...colors, '}\n'] : []),
    ...(slots.length ? ['const slots = {', ...slots, '}\n'] : []),
    'export const Game = () => (',
    `  <${component} ${attributes.join(' ')} />`,
    ')',
  ].join('\n')
}

/** Each way to put the game on a page, as the code to paste. */
export const SNIPPETS = { script, folder, iframe, react }

export type SnippetKind = keyof typeof SNIPPETS

export const hasFiles = ({ files = {} }: Embedding) => Object.values(files).some(Boolean)

/** What a way cannot carry of all that is chosen. Only the folder carries everything. */
export function leftOutOf(kind: SnippetKind, embedding: Embedding) {
  const { own = {}, game } = embedding
  const hasOwn = Object.values(own).some(Boolean) || game.figures || game.toolbar
  if (kind === 'iframe' && hasOwn) return 'ownLeftOut'
  if (kind !== 'folder' && hasFiles(embedding)) return 'filesLeftOut'
}
