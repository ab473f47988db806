import { expect, test } from 'vitest'
import { placements } from './bot'
import { createGame, presets } from './index'
import { encodeReplay } from './replay'
import { expectRefusal } from './testing/refusal'

function detailsOf(call) {
  try {
    call()
  } catch ({ field, min, max, choices }) {
    return { field, min, max, choices }
  }
}

const zenWith = (changes) => () => createGame({ rules: { ...presets.zen(), ...changes } })

test.each([
  [{ field: 'width', min: 4, max: 24 }, () => presets.zen({ width: 3 })],
  [{ field: 'width', min: 5, max: 24 }, () => presets.zen({ width: 4, pieces: 'pentominoes' })],
  [{ field: 'garbageRows', min: 0, max: 16 }, () => presets.zen({ garbageRows: 18 })],
  [{ field: 'garbageRows', min: 0, max: 16 }, () => presets.zen({ garbageRows: 99 })],
  [{ field: 'garbageRows', min: 0, max: 6 }, zenWith({ height: 10, garbageRows: -1 })],
  [{ field: 'lineGravity', choices: ['naive', 'sticky', 'cascade'] }, () => presets.zen({ lineGravity: 'no' })],
  [{ field: 'colour' }, () => presets.zen({ colour: 'red' })],
  [{ field: 'hardDrop.waitMs', min: 0, max: 2000 }, zenWith({ hardDrop: { points: 0, waitMs: -1 } })],
  [{ field: 'goalLines', min: 1, max: 1_000_000, choices: [null] }, zenWith({ goalLines: 0 })],
  [{ field: 'dasMs', min: 0, max: 1000 }, () => createGame({ handling: { dasMs: 0.5 } })],
  [{ field: 'seed' }, () => createGame({ seed: NaN })],
  [{ field: 'board' }, () => createGame({ board: 'GG' })],
  [{ field: 'queue', choices: [...'IJLOSTZ'] }, () => createGame({ queue: 'TX' })],
])('an error carries %j', (details, call) => {
  expect(detailsOf(call)).toEqual(details)
})

test.each(['blocks.state', 'blocks.state.2', 'blocks.state.4'])(
  'a game whose inside is under %s is of another version',
  (name) => {
    const game = { [Symbol.for(name)]: {} }
    for (const read of [encodeReplay, placements])
      expectRefusal(() => read(game), 'invalid-argument', 'another version')
  },
)
