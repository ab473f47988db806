import type { Labels } from '@blocks/react'
import { MODE_NAMES, THEMES } from '../modes'
import type { Words } from '../words/en'

export const capitalized = <Name extends string>(name: Name) =>
  (name.charAt(0).toUpperCase() + name.slice(1)) as Capitalize<Name>

export const modeChoices = (words: Words) => MODE_NAMES.map((mode) => [mode, words[mode]] as const)

export const pieceChoices = (words: Words) =>
  (['tetrominoes', 'pentominoes'] as const).map((pieces) => [pieces, words[pieces]] as const)

/** The first, with no value, leaves the theme to the mode. */
export const themeChoices = (labels: Required<Labels>) => [
  ['', labels.themeDefault] as const,
  ...THEMES.map((theme) => [theme, labels[`theme${capitalized(theme)}`]] as const),
]
