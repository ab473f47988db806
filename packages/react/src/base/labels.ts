// Labels, with no React, for a diagram that is drawn without it. Components take these from `words.ts`.
import { refuseOption } from './check'

/** A text that depends on `{count}`, by the categories of `Intl.PluralRules`. */
export type Plural = { readonly [Category in Intl.LDMLPluralRule]?: string } & { readonly other: string }

type Label = string | Plural

/** Some labels in English. Whoever shows them brings them, so a page carries only the words that it can show. */
export type Group<Name extends string> = Readonly<Record<Name, Label>>

/** The host's labels, or a translation. */
export type OwnLabels = { readonly locale?: string } & { readonly [name: string]: Label | undefined }

type Values = Record<string, string | number>

/** Gives a label with its values filled in. */
export interface Words<Name extends string = never> {
  (name: Name, values?: Values): string
  number(value: number, digits?: number): string
  /** As minutes and seconds, with `digits` after the point. */
  time(ms: number, digits?: number): string
  /** The words of another group, in the same language. */
  of<Other extends string>(group: Group<Other>): Words<Other>
}

export function checkLabels(labels: OwnLabels) {
  for (const [name, label] of Object.entries(labels)) {
    const isText = typeof label === 'string' || typeof label?.other === 'string'
    if (label !== undefined && !isText) refuseOption(`labels.${name}`, 'text, or plural forms with "other"', label)
  }
  try {
    Intl.getCanonicalLocales(labels.locale)
  } catch {
    refuseOption('labels.locale', 'a language tag such as "pt-BR"', labels.locale)
  }
}

const formats = new Map<string, Intl.NumberFormat>()

function formatNumber(locale: string, value: number, digits = 0, width = 1) {
  const key = `${locale} ${digits} ${width}`
  const options = { minimumFractionDigits: digits, maximumFractionDigits: digits, minimumIntegerDigits: width }
  if (!formats.has(key)) formats.set(key, new Intl.NumberFormat(locale, options))
  return formats.get(key)!.format(value)
}

export function createWords<Name extends string>(own: OwnLabels = {}, english: Group<Name>): Words<Name> {
  const locale = own.locale ?? 'en'
  const words = (name: Name, values: Values = {}) => {
    const label: Label = own[name] ?? english[name]
    const text =
      typeof label === 'string'
        ? label
        : (label[new Intl.PluralRules(locale).select(Number(values.count))] ?? label.other)
    return text.replace(/{(\w+)}/g, (whole, key: string) => {
      const value = values[key] ?? whole
      return typeof value === 'number' ? words.number(value) : value
    })
  }
  words.number = (value: number, digits?: number) => formatNumber(locale, value, digits)
  words.time = (ms: number, digits = 0) => {
    const seconds = Math.floor((ms % 60_000) / 10 ** (3 - digits)) / 10 ** digits
    return `${words.number(Math.floor(ms / 60_000))}:${formatNumber(locale, seconds, digits, 2)}`
  }
  words.of = <Other extends string>(group: Group<Other>) => createWords(own, group)
  return words
}

/** A label with a full stop, unless it has an ending of its own. */
export const asSentence = (label: string) => label.replace(/[^!！]$/u, '$&.')
