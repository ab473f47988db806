import { BlocksError, createGame, presets, shapesOf, type Rules } from '@blocks/core'
import { setupNames, type Mode, type ModeOptions } from '@blocks/react'
import { MODE_NAMES, MODES } from '../modes'
import { closed } from './leftovers'
import type { LinkProps } from './read-link'

/** What gives another player the same game. */
export interface Deal {
  readonly rules: Rules
  readonly seed: string
  readonly board?: string
  readonly queue?: string
  /** The mode that it was played as, if that is known. */
  readonly mode?: Mode
  readonly drill?: boolean
}

export const kebabCase = (name: string) => name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)

const textOf = (value: unknown) =>
  typeof value === 'object' && !Array.isArray(value) ? JSON.stringify(value) : String(value)

/** The opposite of `readParameters`. */
export function writeParameters({ mode, options, handling, rules, storageKey, ...others }: LinkProps) {
  const values = { mode, ...options, ...handling, ...others, rules: rules && JSON.stringify(rules) }
  const given = Object.entries(values).filter(([, value]) => value !== undefined && value !== '')
  return new URLSearchParams(given.map(([name, value]) => [kebabCase(name), textOf(value)]))
}

/** A puzzle's rules make no game without a queue. */
const canonical = (rules: Rules) => JSON.stringify(createGame({ rules, queue: shapesOf(rules)[0]!.kind }).rules)

const isOption = (name: string) => setupNames.includes(kebabCase(name)) && name !== 'slamMs'

/** The options in which some rules differ from the usual ones. */
export function changedOptions(rules: Rules, usual: Rules): ModeOptions {
  const names = Object.keys({ ...usual, ...rules }).filter(isOption) as (keyof Rules)[]
  const changes = names.flatMap((name) => {
    // A rule that is switched off is left out of the rules, but must be said among the options.
    const value = name in rules ? rules[name] : typeof usual[name] === 'number' ? 0 : false
    // A list, such as the kicks of pentominoes, comes with another option or not at all.
    const canBeSaid = value !== null && !Array.isArray(value)
    return canBeSaid && JSON.stringify(value) !== JSON.stringify(usual[name]) ? [[name, value]] : []
  })
  return Object.fromEntries(changes)
}

function optionsThatGive(rules: Rules, mode: Mode): ModeOptions | undefined {
  const wanted = canonical(rules)
  for (const variant of [{}, ...(MODES[mode].variants ?? [])]) {
    const options = { ...variant, ...changedOptions(rules, presets[mode](variant)) }
    try {
      if (canonical(presets[mode](options)) === wanted) return options
    } catch (error) {
      if (!(error instanceof BlocksError)) throw error
    }
  }
}

/** Says rules as a mode and its options where some preset gives them, and in full where none does. */
export function describeRules(rules: Rules, playedAs?: Mode): Pick<LinkProps, 'mode' | 'options' | 'rules'> {
  for (const mode of playedAs ? [playedAs] : MODE_NAMES) {
    const options = optionsThatGive(rules, mode)
    if (options) return { mode, options }
  }
  return { mode: playedAs, rules }
}

/** The address of a page of the demo, which opens a game with these props. */
export function linkTo(props: LinkProps, page = location.pathname): string {
  const url = new URL(page, location.href)
  url.search = writeParameters(props).toString()
  return closed(url.href)
}

export const linkToDeal = ({ rules, mode, ...start }: Deal) => linkTo({ ...describeRules(rules, mode), ...start })

export const linkToReplay = (replay: string) => `${linkTo({})}#replay=${replay}`

export const linkToRound = (replay: string, page?: string) => `${linkTo({}, page)}?play=versus#match=${replay}`

export const linkToRoom = (room: string, page?: string) =>
  closed(`${linkTo({}, page)}?${new URLSearchParams({ play: 'online', room })}`)
