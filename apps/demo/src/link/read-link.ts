import { BlocksError, createGame, type Rules } from '@blocks/core'
import { parseSetup, type ParsedProps } from '@blocks/react'

/** The props of `BlocksGame` that a link can set. */
export type LinkProps = ParsedProps & { rules?: Rules }

/** The game that link parameters ask for, less whatever is wrong with them. */
export function readParameters(parameters: URLSearchParams): { props: LinkProps; problems: string[] } {
  const json = parameters.get('rules')?.trim()
  const faults: string[] = []
  let rules: Rules | undefined
  try {
    if (json) rules = createGame({ rules: JSON.parse(json) as Rules }).rules
  } catch (error) {
    const cause = error instanceof BlocksError ? error.message : 'it is not JSON; the link may be cut off.'
    faults.push(`"rules" was ignored: ${cause}`)
  }
  const { props, problems } = parseSetup(parameters, rules)
  return { props: rules ? { ...props, rules } : props, problems: [...faults, ...problems] }
}
