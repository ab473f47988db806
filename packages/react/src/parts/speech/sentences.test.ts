import { createGame, presets } from '@blocks/core'
import { expect, test } from 'vitest'
import { createWords } from '../../base/words'
import { en } from '../../labels/en'
import { describeSteps } from './sentences'

const down = (count) => Array(count).fill('softDrop')

test.each([
  ['Left, Left, Drop', ['left', 'left']],
  ['Right 4 times, Drop', Array(4).fill('right')],
  ['Soft drop 16 times, Left, Drop', [...down(16), 'left']],
  ['Soft drop 3 times, Left, Soft drop to the floor, Right, Drop', [...down(3), 'left', ...down(30), 'right']],
])('steps are spoken as “%s”', (text, actions) => {
  const game = createGame({ rules: presets.zen(), queue: 'O' })
  expect(describeSteps(game, [...actions, 'hardDrop'], createWords(undefined, en))).toBe(text)
})
