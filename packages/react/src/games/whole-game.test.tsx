import { presets } from '@blocks/core'
import { act } from '@testing-library/react'
import { expect, test } from 'vitest'
import { click, dialog, mount, overlay } from '../testing/page'
import { endAfter } from '../testing/play'
import { WholeGame } from './whole-game'

test.each(Object.keys(presets))('with no feature at all, %s is played, saved and ended', (mode) => {
  const open = () => mount({ mode, seed: 'bare' }, { as: WholeGame })
  const first = open()
  if (dialog()) click('Start')
  act(() => first.controls.start())
  act(() => void first.controls.act('hold'))
  act(() => void first.controls.act('left'))
  const { active } = first.snapshot()
  first.unmount()

  const game = open()
  expect(game.snapshot()).toMatchObject({ status: 'paused', active })
  act(() => game.controls.resume())
  endAfter(game, 2)
  expect([game.snapshot().pieces, overlay().dataset.overlay]).toEqual([2, 'over'])
  click('Settings')
  expect(dialog().textContent).toContain('Theme')
})
