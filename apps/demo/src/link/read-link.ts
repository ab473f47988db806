import type { Rules } from '@blocks/core'
import { parseLink, type Problem } from './problem'

/** The props of `BlocksGame` that a link can set. */
export type LinkProps = Omit<ReturnType<typeof parseLink>['props'], 'labels' | 'defaultSettings'>

/** The game that link parameters ask for, less whatever is wrong with them. */
export function readParameters(parameters: URLSearchParams): { props: LinkProps; problems: Problem[] } {
  const json = parameters.get('rules')?.trim()
  const faults: Problem[] = []
  let rules: Rules | undefined
  try {
    // A null would count as no rules; as text it is refused.
    if (json) rules = (JSON.parse(json) ?? json) as Rules
  } catch {
    faults.push({ name: 'rules', word: 'linkNotJson' })
  }
  const { props, problems } = parseLink(parameters, { rules })
  return { props, problems: [...faults, ...problems] }
}
