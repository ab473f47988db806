import type { Rules } from '@blocks/core'
import { parseSetup, type ParsedProps } from '@blocks/react'

/** The props of `BlocksGame` that a link can set. */
export type LinkProps = Omit<ParsedProps, 'labels' | 'defaultSettings'>

/** The game that link parameters ask for, less whatever is wrong with them. */
export function readParameters(parameters: URLSearchParams): { props: LinkProps; problems: string[] } {
  const json = parameters.get('rules')?.trim()
  const faults: string[] = []
  let rules: Rules | undefined
  try {
    // A null would count as no rules; as text it is refused.
    if (json) rules = (JSON.parse(json) ?? json) as Rules
  } catch {
    faults.push('"rules" was ignored: it is not JSON; the link may be cut off.')
  }
  const { props, problems } = parseSetup(parameters, { rules })
  return { props, problems: [...faults, ...problems] }
}
