import { createGame, presets } from '@blocks/core'
import { suggest } from '@blocks/core/bot'
import { encodeReplay } from '@blocks/core/replay'
import { ReplayViewer } from '@blocks/react'
import { expect, test } from 'vitest'
import { all, button, click, mount, wait } from '../../testing/page'

const SWITCH = 'Show the bot’s choice'

const marked = () =>
  all('[data-layer=hint] > *').map(({ style }) => style.transform.match(/\d+/g).map((percent) => percent / 100))
const choiceIn = (game) => suggest(game, { nodes: 10_000 }).cells.map(({ x, y }) => [x, y])
const watch = (game) => mount({ replay: encodeReplay(game), autoFocus: false, paused: true }, { as: ReplayViewer })

test('the viewer marks what the bot would have played from each piece’s entry, while it is switched on', () => {
  const game = createGame({ rules: presets.sprint(), seed: 'tuesday', record: true })
  const choices = [0, 1].map(() => {
    const choice = choiceIn(game)
    game.start()
    game.advance(300)
    game.act('hold')
    game.advance(700)
    game.act('hardDrop')
    return choice
  })
  game.advance(500)
  game.end()
  const viewer = watch(game)
  expect(marked()).toEqual([])
  click(SWITCH)
  expect([button(SWITCH).getAttribute('aria-pressed'), marked()]).toEqual(['true', choices[0]])
  click('Play')
  wait(500)
  expect([viewer.snapshot().canHold, marked()]).toEqual([false, choices[0]])
  click('Next piece')
  expect(marked()).toEqual(choices[1])
  click(SWITCH)
  expect(marked()).toEqual([])
  click(SWITCH)
  click('Play')
  wait(5000)
  expect([viewer.snapshot().status, marked()]).toEqual(['over', []])
})

test('while full rows are still in place, the marks for the coming piece stand on them', () => {
  const game = createGame({ rules: presets.marathon(), board: 'GGG....GGG', queue: 'IOOOOOO', record: true })
  game.act('hardDrop')
  game.advance(400)
  const choice = choiceIn(game)
  game.act('hardDrop')
  const viewer = watch(game)
  click('Next piece')
  click(SWITCH)
  expect([viewer.snapshot().clearing, marked()]).toEqual([[0], choice.map(([x, y]) => [x, y + 1])])
})
