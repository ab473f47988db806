// @vitest-environment node
import { createGame, presets } from '@blocks/core'
import { suggest } from '@blocks/core/bot'
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { RECIPES } from '../../stories/own-rules'

test('the recipes in the manual are those that the Storybook plays', () => {
  const page = readFileSync(new URL('../../../../docs/custom-modes.md', import.meta.url), 'utf8')
  const recipes = [...page.matchAll(/```json\s([^`]+)```/g)].map(([, json]) => JSON.parse(json))
  expect(recipes).toEqual(Object.values(RECIPES))
})

test.each(Object.entries(RECIPES))('the recipe "%s" can be won', (_, changes) => {
  const game = createGame({ rules: { ...presets.marathon(), ...changes }, seed: 'recipe' })
  while (!game.snapshot().over) {
    if (game.snapshot().active) suggest(game).actions.forEach(game.act)
    else game.advance(game.dueIn())
  }
  expect(game.snapshot().over.reason).toBe('finished')
})
