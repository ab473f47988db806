import { expect, test } from 'vitest'
import { isRace, presets } from '../index'

test('of the presets, Sprint and Dig are races', () => {
  expect(Object.keys(presets).filter((mode) => isRace(presets[mode]()))).toEqual(['sprint', 'dig'])
})

test('a game with a goal for its score is a race, even through levels', () => {
  expect(isRace(presets.classic({ goalScore: 1000 }))).toBe(true)
})
