import { presets } from '@blocks/core'
import type { Mode } from '@blocks/react'
import { readParameters, type LinkProps } from '../../link/read-link'
import { kebabCase, linkTo } from '../../link/write-link'
import { MODES } from '../../modes'

/** What the player has set in the Custom panel, as text, by the name of each prop or option. */
export type Changes = Readonly<Record<string, string>>

export function changesOf({ options, handling, seed, theme }: LinkProps): Changes {
  const given = Object.entries({ ...options, ...handling, seed, theme }).filter(([, value]) => value !== undefined)
  return Object.fromEntries(given.map(([name, value]) => [name, String(value)]))
}

const ownOptions = ({ variants = [] }: (typeof MODES)[Mode]) => variants.flatMap(Object.keys)

/** False for an option that belongs to other modes alone. */
export const modeTakes = (mode: Mode, name: string) =>
  ownOptions(MODES[mode]).includes(name) || !Object.values(MODES).flatMap(ownOptions).includes(name)

/** What each field shows until it is changed. */
export function defaultsOf(mode: Mode): Changes {
  const usual = JSON.stringify(presets[mode]())
  const variant = MODES[mode].variants?.find((options) => JSON.stringify(presets[mode](options)) === usual)
  return changesOf({ options: { endless: false, ...presets[mode](), ...variant } })
}

/** The link that carries all that differs from the mode, and what is wrong with it. */
export function customLink(mode: Mode, changes: Changes) {
  const defaults = defaultsOf(mode)
  const differences = Object.entries(changes).filter(([name, text]) => modeTakes(mode, name) && text !== defaults[name])
  const parameters = [['mode', mode], ...differences.map(([name, text]) => [kebabCase(name), text])]
  const { props, problems } = readParameters(new URLSearchParams(parameters))
  // Nothing is ignored here: the form waits until it is right.
  return { link: linkTo(props), problem: problems[0]?.replace(/^.*? was ignored: (options\.|handling\.)?/, '') }
}
