import type { BlocksMatchProps } from '@blocks/react'
import type { LinkProps } from '../link/read-link'
import { writeParameters } from '../link/write-link'
import type { Tag } from '../words/languages'
import { brandParameters, brandVariables, type Brand } from './brand'

export interface Embedding {
  /** With an `opponent` it is a match. */
  readonly game: LinkProps & Pick<BlocksMatchProps, 'opponent' | 'server' | 'level' | 'firstTo'>
  /** In pixels. */
  readonly width: number
  readonly height: number
  /** Default English. */
  readonly language?: Tag
  readonly brand?: Brand
}

const ENTITIES: Record<string, string> = { '&': '&amp;', '"': '&quot;', "'": '&#39;', '<': '&lt;', '>': '&gt;' }
const escaped = (text: string, signs: RegExp) => text.replace(signs, (sign) => ENTITIES[sign]!)
const inHtml = (text: string) => `"${escaped(text, /[&"'<>]/g)}"`

function htmlAttribute([name, text]: [string, string]) {
  if (name === 'rules') return `rules='${escaped(text, /[&'<>]/g)}'`
  return name === 'autoplay' || name === 'hide-settings' ? name : `${name}=${inHtml(text)}`
}

const inScript = (value: unknown) => JSON.stringify(value).replaceAll('<', '\\u003c')

function jsxAttribute([name, value]: [string, unknown]): string[] {
  if (value === true) return [name]
  if (!value) return []
  if (typeof value === 'number') return [`${name}={${value}}`]
  if (Array.isArray(value)) return [`${name}={${inScript(value)}}`]
  if (typeof value !== 'object')
    return [`${name}=${/^[\w :/.-]*$/.test(`${value}`) ? `"${value}"` : `{${inScript(value)}}`}`]
  const fields = Object.entries(value).map(([field, inner]) => `${field}: ${inScript(inner)}`)
  return fields.length ? [`${name}={{ ${fields.join(', ')} }}`] : []
}

/** English is built in, so it needs no script and no attribute. */
const foreign = ({ language }: Embedding) => (language === 'en' ? undefined : language)

const variablesOf = ({ brand, game }: Embedding) => Object.entries(brand ? brandVariables(brand, game.theme) : {})

const elementOf = ({ game }: Embedding) => (game.opponent ? 'blocks-match' : 'blocks-game')

/** The files that the script snippet loads. */
export function scriptsOf(embedding: Embedding) {
  const tag = foreign(embedding)
  return { widget: `${elementOf(embedding)}.js`, language: tag && `blocks-lang-${tag}.js` }
}

function script(embedding: Embedding) {
  const { game, width, height } = embedding
  const tag = foreign(embedding)
  const { widget, language } = scriptsOf(embedding)
  const attributes = [...writeParameters(game), ...(tag ? [['lang', tag] as [string, string]] : [])]
  const style = [`width: ${width}px; height: ${height}px`, ...variablesOf(embedding).map((pair) => pair.join(': '))]
  return [
    // The language comes first, so that the game is never drawn without it.
    ...[language, widget].flatMap((file) => (file ? `<script src="${file}"></script>` : [])),
    `<${elementOf(embedding)} ${attributes.map(htmlAttribute).join(' ')}`,
    `  style="${style.join(';\n    ')}"></${elementOf(embedding)}>`,
  ].join('\n')
}

function iframe(embedding: Embedding) {
  const { game, width, height, brand } = embedding
  const tag = foreign(embedding)
  // The frame uses the server of the demo that it belongs to.
  const { opponent, server, ...others } = game
  const url = new URL(`frame.html?${writeParameters(others)}`, location.href)
  if (opponent) url.searchParams.set('play', opponent === 'bot' ? 'versus' : opponent)
  if (tag) url.searchParams.set('lang', tag)
  for (const [name, color] of brand ? brandParameters(brand) : []) url.searchParams.set(name, color)
  // With the colour scheme of the page inside it, the frame is transparent on any site.
  return `<iframe src=${inHtml(url.href)}
  title="Blocks" width="${width}" height="${height}" allow="gamepad; fullscreen"
  style="max-width: 100%; border: 0; color-scheme: light dark"></iframe>`
}

function react(embedding: Embedding) {
  const { game, width, height } = embedding
  const tag = foreign(embedding)
  const component = game.opponent ? 'BlocksMatch' : 'BlocksGame'
  const labels = tag?.replace('-', '')
  const colors = variablesOf(embedding).map(([name, color]) => `  '${name}': '${color}',`)
  const attributes = [
    ...Object.entries(game).flatMap(jsxAttribute),
    ...(labels ? [`labels={${labels}}`] : []),
    `style={{ width: ${width}, height: ${height}${colors.length ? ', ...colors' : ''} }}`,
  ]
  return [
    `import { ${component} } from '@blocks/react'`,
    ...(labels ? [`import { ${labels} } from '@blocks/react/labels/${tag}'`] : []),
    `import '@blocks/react/styles.css'\n`,
    ...(colors.length ? ['const colors = {', ...colors, '}\n'] : []),
    'export const Game = () => (',
    `  <${component} ${attributes.join(' ')} />`,
    ')',
  ].join('\n')
}

/** Each way to put the game on a page, as the code to paste. */
export const SNIPPETS = { script, iframe, react }
