import { openPlayerData } from '@blocks/react'
import { expect, test, vi } from 'vitest'
import { fillStorage } from '../testing/storage'

const open = (more?) => openPlayerData({ name: 'stars', parse: Number, ...more })

test('a host’s value is kept for one player, and is followed', () => {
  const onChange = vi.fn()
  const stop = open().subscribe(onChange)
  expect(open().write(3)).toBe(true)
  stop()
  open().write(4)
  expect([onChange.mock.calls.length, open().read(), open({ playerToken: 'ann.1' }).read()]).toEqual([1, 4, undefined])
})

test('a write says that it was not kept, and a bad name is refused', () => {
  fillStorage()
  expect(open().write(3)).toBe(false)
  expect(() => open({ name: 'my stars+' })).toThrow('letters, digits, hyphens and colons')
})
