import { expect, test } from 'vitest'
import { customLink, defaultsOf } from './form'

const search = (mode, changes) => new URL(customLink(mode, changes).link).search

test('fields start from the values of the mode', () => {
  expect(defaultsOf('practice')).toMatchObject({ width: '10', hold: 'true', speed: 'medium', lineClearDelayMs: '0' })
  expect(defaultsOf('rush')).toMatchObject({ hold: 'false', lineClearDelayMs: '200' })
})

test('the link carries only what differs from the mode', () => {
  expect(search('rush', { width: '10', height: ' 12 ', hold: 'true', arrMs: '0', seed: '' })).toBe(
    '?mode=rush&height=12&hold=true&arr-ms=0',
  )
})

test('an option of another mode is left out', () => {
  const changes = { speed: 'fast', endless: 'true' }
  expect(search('practice', changes)).toBe('?mode=practice&speed=fast')
  expect(search('marathon', changes)).toBe('?mode=marathon&endless=true')
  expect(customLink('zen', changes).problem).toBeUndefined()
})

test('a bad value is named, with what would be right', () => {
  expect(customLink('zen', { width: '3' }).problem).toBe('width must be a whole number from 4 to 24, not 3.')
  expect(customLink('zen', { height: '6', garbageRows: '3' }).problem).toContain('from 0 to 2')
})
