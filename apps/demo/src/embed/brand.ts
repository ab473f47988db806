import type { Theme } from '@blocks/react'
import { colord, extend } from 'colord'
import a11y from 'colord/plugins/a11y'
import mix from 'colord/plugins/mix'
import { foldTyped } from '../controls/typed'

extend([a11y, mix])

/** The colours that a site owner chooses, as `#rrggbb`. The rest of a theme is worked out from them. */
export interface Brand {
  readonly case: string
  readonly panel: string
  readonly text: string
  readonly accent: string
  /** Without it, each piece keeps its own colour. */
  readonly pieces?: string
}

export type BrandColor = keyof Brand

/** Where the Embed page's fields start from. */
export const SAMPLE_BRAND: Required<Brand> = {
  case: '#6b2d1f',
  panel: '#fff4e2',
  text: '#3a1c12',
  accent: '#b3401d',
  pieces: '#b8691a',
}

export const BRAND_COLORS = Object.keys(SAMPLE_BRAND) as BrandColor[]

/** The link parameter of a colour, on the Embed page and on the iframe's page. */
export const colorParameter = (name: BrandColor) => `color-${name}`

/** A colour as people copy it: hex with or without its `#`, `rgb()` or `hsl()`. Undefined for anything else. */
export function readColor(text: string): string | undefined {
  const plain = foldTyped(text).replace(/;$/, '')
  const color = colord(/^\w+$/.test(plain) ? `#${plain}` : plain)
  return color.isValid() && color.alpha() === 1 ? color.toHex() : undefined
}

/** The brand that link parameters give, if they name a colour. One that is missing or wrong is the sample's. */
export function brandIn(parameters: URLSearchParams): Brand | undefined {
  const named = BRAND_COLORS.filter((name) => parameters.has(colorParameter(name)))
  if (!named.length) return
  const colors = named.map((name) => [name, readColor(parameters.get(colorParameter(name))!) ?? SAMPLE_BRAND[name]])
  return { ...SAMPLE_BRAND, pieces: undefined, ...Object.fromEntries(colors) }
}

/** The first colour that is typed, and is no colour. */
export const unreadColorIn = (parameters: URLSearchParams) =>
  BRAND_COLORS.find((name) => !readColor(parameters.get(colorParameter(name)) ?? SAMPLE_BRAND[name]))

export const brandParameters = (brand: Brand) =>
  BRAND_COLORS.flatMap((name) => (brand[name] ? [[colorParameter(name), brand[name].slice(1)] as const] : []))

/** One of black and white has a contrast of more than 4.5 to 1 with any colour. */
const inkOn = (color: string) => (colord(color).contrast('#fff') >= colord(color).contrast('#000') ? '#fff' : '#000')

/** The theme to put under a brand, for the colours that it does not set. */
export const themeUnder = ({ panel }: Brand): Theme => (inkOn(panel) === '#fff' ? 'dark' : 'light')

/** Every ink is set with the surface that it is written on, so that no theme can make it unreadable. */
export function brandVariables(brand: Brand, theme?: Theme): Record<string, string> {
  const { panel, text, accent } = brand
  const tinted = (share: number) => colord(panel).mix(text, share).toHex()
  // Handheld draws all pieces in one dark ink, which a dark panel would swallow.
  const pieces = brand.pieces ?? (theme === 'handheld' ? text : undefined)
  return {
    '--blocks-body': brand.case,
    '--blocks-body-ink': inkOn(brand.case),
    '--blocks-screen': panel,
    '--blocks-ink': text,
    '--blocks-muted': text,
    '--blocks-line': tinted(0.3),
    '--blocks-well': tinted(0.12),
    '--blocks-grid': panel,
    '--blocks-accent': accent,
    '--blocks-accent-ink': inkOn(accent),
    '--blocks-key': panel,
    '--blocks-key-ink': text,
    ...(pieces && { '--blocks-piece': pieces }),
  }
}

/** What WCAG asks of text, and of shapes that must be seen. */
const LEAST_CONTRAST = { text: 4.5, accent: 3, pieces: 3 }

/** The colours that stand out too little from the panel. */
export function poorContrasts(brand: Brand) {
  return (['text', 'accent', 'pieces'] as const).flatMap((name) => {
    const ratio = brand[name] ? colord(brand[name]).contrast(brand.panel) : Infinity
    return ratio < LEAST_CONTRAST[name] ? [{ name, ratio, least: LEAST_CONTRAST[name] }] : []
  })
}

/** The same for pieces that keep their theme's colours, which are given by letter. */
export function poorPieces({ panel }: Brand, colors: Readonly<Record<string, string>>) {
  const least = LEAST_CONTRAST.pieces
  const ratioOf = (letter: string) => colord(colors[letter]!).contrast(panel)
  const letters = Object.keys(colors).filter((letter) => ratioOf(letter) < least)
  return letters.length ? { letters, ratio: Math.min(...letters.map(ratioOf)), least } : undefined
}
