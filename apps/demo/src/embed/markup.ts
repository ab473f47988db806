// Writes values into HTML and JavaScript so that they stay text.
import { writeParameters } from '../link/write-link'
import { brandVariables } from './brand'
import type { Embedding } from './design'
import { slotsOf, type Slotted } from './own'

const ENTITIES: Record<string, string> = { '&': '&amp;', '"': '&quot;', "'": '&#39;', '<': '&lt;', '>': '&gt;' }
const escaped = (text: string, signs: RegExp) => text.replace(signs, (sign) => ENTITIES[sign]!)

export const asHtmlText = (text: string) => escaped(text, /[&<>]/g)
export const inHtml = (text: string) => `"${escaped(text, /[&"'<>]/g)}"`
export const inScript = (value: unknown) => JSON.stringify(value).replaceAll('<', '\\u003c')

function htmlAttribute([name, text]: [string, string]) {
  if (name === 'rules') return `rules='${escaped(text, /[&'<>]/g)}'`
  return name === 'autoplay' || name === 'hide-settings' ? name : `${name}=${inHtml(text)}`
}

function child({ slot, tag, attributes, text }: Slotted) {
  const start = `<${tag} ${Object.entries({ slot, ...attributes })
    .map(htmlAttribute)
    .join(' ')}>`
  return text === undefined ? start : `${start}${asHtmlText(text)}</${tag}>`
}

/** English is built in, so it needs no script and no attribute. */
export const foreign = ({ language }: Embedding) => (language === 'en' ? undefined : language)

export const colorsOf = ({ brand, game }: Embedding) => (brand ? brandVariables(brand, game.theme) : {})

export const tagOf = ({ game }: Embedding) => (game.opponent ? 'blocks-match' : 'blocks-game')

/** The language comes first, so that the game is never drawn without it. */
export function scriptsOf(embedding: Embedding) {
  const language = foreign(embedding)
  return [...(language ? [`blocks-lang-${language}.js`] : []), `${tagOf(embedding)}.js`]
}

interface ElementOptions {
  style: Record<string, string>
  attributes?: Record<string, string>
  logo?: string
}

/** The game's element, with its content. It has its size before its script has come, and shows nothing until then. */
export function elementOf(embedding: Embedding, { style, attributes, logo }: ElementOptions) {
  const tag = tagOf(embedding)
  const lang = foreign(embedding)
  const all = [...writeParameters(embedding.game), ...Object.entries({ ...(lang && { lang }), ...attributes })]
  const declarations = Object.entries({ display: 'block', ...style, ...colorsOf(embedding) })
  const children = slotsOf(embedding.own, logo).map((slotted) => `\n  ${child(slotted)}`)
  const lines = declarations.map(([name, value]) => `${name.startsWith('--') ? '\n    ' : ' '}${name}: ${value}`)
  return [
    ...(children.length ? [`<style>${tag}:not(:defined) > * { display: none }</style>`] : []),
    `<${tag} ${all.map(htmlAttribute).join(' ')}`,
    `  style="${lines.join(';').trim()}">${children.join('')}${children.length ? '\n' : ''}</${tag}>`,
  ].join('\n')
}
