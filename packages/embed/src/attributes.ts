import { createGame, type Rules } from '@blocks/core'
import { parseSetup, type BlocksGameProps } from '@blocks/react'

/** The game that an element's attributes and `rules` ask for, less whatever is wrong with them. */
export function readAttributes(element: Element, given?: Rules): { props: BlocksGameProps; problems: string[] } {
  let rules: Rules | undefined
  const faults: string[] = []
  try {
    if (given != null) rules = createGame({ rules: given }).rules
  } catch (error) {
    faults.push(`"rules" was ignored: ${(error as Error).message}`)
  }
  const entries = [...element.attributes].map(({ name, value }) => [name, value] as const)
  const { props, problems } = parseSetup(entries, rules)
  return { props: { ...props, rules }, problems: [...faults, ...problems] }
}
