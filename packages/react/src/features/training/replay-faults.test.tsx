import { createGame, presets } from '@blocks/core'
import { encodeReplay } from '@blocks/core/replay'
import { ReplayViewer } from '@blocks/react'
import { expect, test } from 'vitest'
import { all, click, hasButton, mount, part, stats } from '../../testing/page'

/** Opens a Marathon in which each of these pieces was played for a second. The first clears a row. */
function watch(pieces, props?) {
  const game = createGame({ rules: presets.marathon(), board: 'GGG....GGG', queue: 'ITOL', record: true })
  game.start()
  for (const actions of pieces) {
    game.advance(1000)
    for (const action of [...actions, 'hardDrop']) game.act(action)
  }
  return mount({ replay: encodeReplay(game), paused: true, ...props }, { as: ReplayViewer })
}

const TWO_FAULTY = [[], ['left', 'left', 'left'], ['right'], ['rotateCw', 'rotateCw', 'rotateCw']]
const keysShown = () => all('.blocks-fault-tip li').map((key) => key.textContent)

test('the timeline marks each piece with a fault where it locked', () => {
  watch(TWO_FAULTY)
  expect(all('[data-faults] path')[0].getAttribute('d')).toBe('M500 1h0M1000 1h0')
  expect(part('transport').textContent).toContain('2 pieces with faults')
})

test('the buttons go round the faults, and each shows its fewest keys while the replay waits', () => {
  const viewer = watch(TWO_FAULTY)
  const after = (name) => {
    click(name)
    return [viewer.snapshot().active?.kind, ...keysShown()]
  }
  const [atT, atL] = [
    ['T', 'Left to the wall', 'Drop'],
    ['L', 'Turn left', 'Drop'],
  ]
  expect(['Next fault', 'Next fault', 'Next fault', 'Previous fault'].map(after)).toEqual([atT, atL, atT, atL])
  expect(after('Play')).toEqual(['L'])
})

test('the live figures follow a seek', () => {
  watch(TWO_FAULTY, { defaultSettings: { showFinesse: true } })
  click('Previous fault')
  expect(stats()).toMatchObject({ finesseFaults: '2', keysPerPiece: '2.33' })
})

test('a replay with no fault has no buttons for them', () => {
  watch([[], ['left']])
  expect(hasButton('Next fault')).toBe(false)
})
