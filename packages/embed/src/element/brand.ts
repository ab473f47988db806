// What makes a game or a match the host's own. A visitor's link sets none of it.
import { checkChoice, figureNames, finesseFigures, refuseOption, TOOL_NAMES } from '@blocks/react/internal'
import { mergeReadings, readProp } from './attributes'
import type { Attributes } from './kind'

export const BRAND_ATTRIBUTES = ['figures', 'toolbar', 'music', 'sounds']

const plain = (name: string) => name.replaceAll('-', '').toLowerCase()

/** Names with spaces or commas between, in any case. An empty attribute is an empty list. */
const listOf = (name: string, choices: readonly string[]) => (text: string) =>
  (text.match(/[^\s,]+/g) ?? []).map((word) => {
    const choice = choices.find((one) => plain(one) === plain(word)) ?? word
    checkChoice(name, choices, choice)
    return choice
  })

const checkSounds = (sounds: unknown) =>
  typeof sounds === 'object' && !Array.isArray(sounds)
    ? sounds
    : refuseOption('sounds', 'an object of addresses by name, such as {"lock": "lock.mp3"}', sounds)

export function readBrand(attributes: Attributes, sounds: unknown) {
  return mergeReadings([
    readProp('figures', attributes.get('figures'), listOf('figures', figureNames([finesseFigures]))),
    readProp('toolbar', attributes.get('toolbar'), listOf('toolbar', TOOL_NAMES)),
    readProp('music', attributes.get('music')?.trim() || undefined, String),
    readProp('sounds', sounds, checkSounds),
  ])
}
