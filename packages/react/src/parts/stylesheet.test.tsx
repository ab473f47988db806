import { afterEach, expect, test, vi } from 'vitest'
import { show } from '../testing/page'

const styles = document.head.innerHTML

afterEach(() => {
  document.head.innerHTML = styles
  vi.unstubAllEnvs()
})

/** The warnings from showing two of a component, in a page that has just loaded the package. */
async function warningsOf(name) {
  vi.resetModules()
  const Component = (await import('@blocks/react'))[name]
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
  show([<Component key="first" />, <Component key="second" />])
  return warn.mock.calls.flat()
}

test.each(['BlocksGame', 'Well'])('%s without the stylesheet says once which import is missing', async (name) => {
  document.head.innerHTML = ''
  expect(await warningsOf(name)).toEqual([expect.stringContaining("import '@blocks/react/styles.css'")])
})

test('with the stylesheet nothing is said', async () => {
  expect(await warningsOf('BlocksGame')).toEqual([])
})

test('in production nothing is said', async () => {
  document.head.innerHTML = ''
  vi.stubEnv('NODE_ENV', 'production')
  expect(await warningsOf('BlocksGame')).toEqual([])
})
