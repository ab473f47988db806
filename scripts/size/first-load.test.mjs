import { join } from 'node:path'
import { expect, test } from 'vitest'
import { root } from '../workspace.mjs'
import { firstLoadOf, REACT_PAGES } from './first-load.mjs'

/** What a page loads at once that is not in any of these folders or files. */
async function filesBeyond(allowed, page) {
  const { modules } = await firstLoadOf(page, { fromSource: true })
  const files = Object.keys(modules).flatMap(
    (file) => /^packages\/(\w+)\/src\/(.*)\.tsx?$/.exec(file)?.slice(1).join('/') ?? [],
  )
  return files.filter((file) => !allowed.some((pattern) => pattern.test(file))).sort()
}

/** A game that can be played, saved and undone. */
const PLAY = [
  /^core\/(game\/|rules\/|replay\/(?!open|verify)|[\w-]+$)/,
  /^react\/(base|config|runtime|input|parts)\//,
  /^react\/storage\/(?!backup|unpack)/,
  /^react\/(hooks|provider|games\/feature|words\/(en\/)?play)$/,
]

/** Its case, its cards and the frames of its dialogs. */
const WHOLE = [
  ...PLAY,
  /^react\/screens\/(?!forms|help-|key-|interval-|run|setup-|.*settings)/,
  /^react\/(games\/whole-game|words\/(index|ending|en\/(parts|spoken|ending)))$/,
]

test('GameProvider and Well load no feature, no screen and no search', async () => {
  expect(await filesBeyond(PLAY, REACT_PAGES.well)).toEqual([])
}, 60_000)

test('a whole game builds with no feature at all, so any can be deleted', async () => {
  const page = `export { WholeGame } from ${JSON.stringify(join(root, 'packages/react/src/games/whole-game.tsx'))}`
  expect(await filesBeyond(WHOLE, page)).toEqual([])
}, 60_000)

test('BlocksGame loads of its features only what it may have to draw at once', async () => {
  const beyond = await filesBeyond(
    [
      ...WHOLE,
      /^core\/puzzle\/(check|create|text)$/,
      /^react\/features\/puzzle\/(?!solver|watch|out-of-reach)/,
      /^react\/features\/bot\/(autoplay|driver|hints|thinking|words\/)/,
      /^react\/features\/training\/(index|lazy|figures|words\/entry)$/,
      /^react\/features\/share\/(index|words\/entry)$/,
      /^react\/features\/leaderboard\/props$/,
    ],
    REACT_PAGES.game,
  )
  expect(beyond).toEqual(['react/games/assemble-game', 'react/games/blocks-game', 'react/games/in-play'])
}, 60_000)
