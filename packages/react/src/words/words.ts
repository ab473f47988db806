import type { OverReason, Snapshot } from '@blocks/core'
import { createContext, useContext, useMemo } from 'react'
import {
  controlWords,
  figureWords,
  finishWords,
  gestureWords,
  playWords,
  puzzleWords,
  screenWords,
  sessionWords,
  spokenWords,
  type AllLabels,
  type Labels,
} from './english/index'
import { refuseOption } from '../config/modes'

type Values = Record<string, string | number>

/** Gives a label with its values filled in. */
export interface Words<Name extends keyof Labels> {
  (name: Name, values?: Values): string
  number(value: number, digits?: number): string
  /** As minutes and seconds, with `digits` after the point. */
  time(ms: number, digits?: number): string
}

export type PlayWords = Words<keyof typeof allPlayWords>
export type ScreenWords = Words<keyof typeof allScreenWords>

export const LabelsContext = /* @__PURE__ */ createContext<Partial<Labels> | undefined>(undefined)

export function checkLabels(labels: Partial<Labels>) {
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

export function createWords<Name extends keyof Labels>(own: Partial<Labels> = {}, english: Pick<AllLabels, Name>) {
  const locale = own.locale ?? playWords.locale
  const words = (name: Name, values: Values = {}) => {
    const label: AllLabels[keyof Labels] = own[name] ?? english[name]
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
  return words as Words<Name>
}

export function useWords<Name extends keyof Labels>(english: Pick<AllLabels, Name>): Words<Name> {
  const own = useContext(LabelsContext)
  return useMemo(() => createWords(own, english), [own, english])
}

const allPlayWords = /* @__PURE__ */ Object.assign({}, playWords, sessionWords, gestureWords)
const allScreenWords = /* @__PURE__ */ Object.assign(
  { ...allPlayWords, ...figureWords, ...finishWords, ...puzzleWords },
  spokenWords,
  screenWords,
  controlWords,
)

export const usePlayWords = (): PlayWords => useWords(allPlayWords)
export const useScreenWords = (): ScreenWords => useWords(allScreenWords)

/** The label that names an ending. */
export const endingLabel = (reason: OverReason) =>
  reason === 'time-up' ? 'timeUp' : reason === 'finished' || reason === 'ended' ? reason : 'gameOver'

export const describeNextStage = ({ number, next }: NonNullable<Snapshot['stage']>, words: PlayWords) =>
  words('nextStage', { stage: number + 1, count: next.target, seconds: next.timeLimitMs / 1000 })

/** A label with a full stop, unless it has an ending of its own. */
export const asSentence = (label: string) => label.replace(/[^!！]$/u, '$&.')
