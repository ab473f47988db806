import type { BlocksMatchProps } from '@blocks/react'
import { readWhole } from '../controls/typed'
import { SERVER, serverHas } from '../server'
import { parseLink } from './problem'

/** The opponent of each activity that is a match, by its `play` parameter. */
export const OPPONENTS = { versus: 'bot', local: 'local', online: 'online' } as const
export type MatchId = keyof typeof OPPONENTS

/** The matches on offer. Online play needs a server with rooms. */
export const MATCH_IDS = (Object.keys(OPPONENTS) as MatchId[]).filter((id) => id !== 'online' || serverHas(id))

export const matchIdIn = (parameters: URLSearchParams) =>
  MATCH_IDS.find((id) => id === parameters.get('play')?.trim().toLowerCase())

/** The most that a match's own numbers may be. The least is 1. */
export const MATCH_LIMITS = { level: 10, firstTo: 15 }

/** A level or a number of rounds. Undefined for text that is none. */
export function readMatchNumber(name: keyof typeof MATCH_LIMITS, text: string) {
  const value = readWhole(text)
  return value >= 1 && value <= MATCH_LIMITS[name] ? value : undefined
}

/** The match that link parameters ask for, less whatever is wrong with them. */
export function readMatchParameters(parameters: URLSearchParams) {
  // Ultra takes the same options as a match, and has none of its own.
  const { props, problems } = parseLink([...parameters, ['mode', 'ultra']])
  const { options, seed, handling, theme, storageKey, hideSettings, lock, coverPause } = props

  function number(name: keyof typeof MATCH_LIMITS, parameter: string) {
    const text = (parameters.get(parameter) ?? parameters.get(name))?.trim()
    const value = text ? readMatchNumber(name, text) : undefined
    if (text && !value) problems.push({ name: parameter, min: 1, max: MATCH_LIMITS[name] })
    return value
  }

  const id = matchIdIn(parameters) ?? 'versus'
  // A link can name a room, but never a server.
  const place = id === 'online' ? { server: SERVER, room: parameters.get('room')?.trim() || undefined } : undefined
  const match = {
    opponent: OPPONENTS[id],
    ...place,
    level: number('level', 'level'),
    firstTo: number('firstTo', 'first-to'),
    seed: place ? undefined : seed,
    ...{ options, handling, theme, storageKey, hideSettings, lock, coverPause },
  } satisfies BlocksMatchProps
  return { props: match, problems }
}
