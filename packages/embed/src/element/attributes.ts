import type { Attributes, Reading } from './kind'

/** Turns an attribute's text into its prop. It throws an error that says what would be right. */
export type Reader = (text: string) => unknown

export const camelCase = (name: string) => name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase())

/** Reads one attribute or property into the prop of its name, or into a problem. One that is not set gives neither. */
export function readProp<Given>(name: string, given: Given | undefined, read: (given: Given) => unknown) {
  const reading: Reading<Record<string, unknown>> = { props: {}, problems: [] }
  try {
    if (given !== undefined && given !== null) reading.props[camelCase(name)] = read(given)
  } catch (error) {
    reading.problems.push(`"${name}" was ignored: ${(error as Error).message}`)
  }
  return reading
}

/** Reads each attribute that has a reader. Empty ones are passed over. */
export function readAttributes(attributes: Attributes, readers: Record<string, Reader>) {
  const readings = Object.entries(readers)
    .filter(([name]) => attributes.get(name)?.trim())
    .map(([name, read]) => readProp(name, attributes.get(name), read))
  return mergeReadings(readings)
}

export const mergeReadings = (readings: Reading<Record<string, unknown>>[]) => ({
  props: Object.fromEntries(readings.flatMap(({ props }) => Object.entries(props))),
  problems: readings.flatMap(({ problems }) => problems),
})

export function readJson(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch (error) {
    throw new Error(`It must be JSON. ${(error as Error).message}`, { cause: error })
  }
}
