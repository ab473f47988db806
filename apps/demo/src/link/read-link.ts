import type { Rules } from '@blocks/core'
import { parseSetup, type ParsedProps } from '@blocks/react'

/** The props of `BlocksGame` that a link can set. */
export type LinkProps = Omit<ParsedProps, 'labels' | 'defaultSettings'>

/** The game that link parameters ask for, less whatever is wrong with them. */
export function readParameters(parameters: URLSearchParams): { props: LinkProps; problems: string[] } {
  const faults: string[] = []
  let rules: Rules | undefined
  try {
    rules = JSON.parse(parameters.get('rules')?.trim() || 'null') as Rules | undefined
  } catch {
    faults.push('"rules" was ignored: it is not JSON; the link may be cut off.')
  }
  const { props, problems } = parseSetup(parameters, { rules })
  return { props, problems: [...faults, ...problems] }
}
