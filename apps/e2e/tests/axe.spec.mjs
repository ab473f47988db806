import { presets } from '@blocks/core'
import { violationsOn } from '../support/axe.mjs'
import { expect, PHONE, test } from '../support/hosts.mjs'
import { tourScreens } from '../support/screens.mjs'

const THEMES = ['auto', 'light', 'dark', 'handheld', 'arcade', 'classic', 'contrast']
const THREE_LINES = { board: 'GGGGG.GGGG\n'.repeat(3), queue: 'I' }

// The two hosts draw the same markup, so each takes one of the two layouts.
for (const [name, options] of Object.entries({
  'the widget on a desktop': { host: 'widget' },
  'React on a phone': { host: 'react', ...PHONE },
})) {
  test.describe(name, () => {
    test.use({ ...options, colorScheme: options.host === 'react' ? 'dark' : 'light' })

    for (const theme of THEMES) {
      test(`axe finds nothing on any screen in the ${theme} theme`, async ({ open, wait }) => {
        test.slow()
        let game = await open({ mode: 'practice', theme })
        const look = async (screen) => expect.soft(await violationsOn(game), screen).toEqual([])
        await tourScreens(game, look)

        game = await open({ mode: 'rush', theme, ...THREE_LINES })
        await look('ready')
        await game.drive((engine) => (engine.act('rotateCw'), engine.act('hardDrop')))
        await wait(300)
        await game.overlay('stage-complete').waitFor()
        await look('stage complete')

        game = await open({ theme, rules: { ...presets.zen(), timeLimitMs: 9000 } })
        await game.drive((engine) => engine.act('hardDrop'))
        await look('urgent')
        await game.drive((engine) => engine.advance(9000))
        await expect(game.overlay('over')).toContainText('New best!')
        await look('won')

        game = await open({ mode: 'zen', theme, autoplay: true }, { focus: false })
        await look('autoplay')
      })
    }
  })
}

test('axe sees into the widget', async ({ open }) => {
  const game = await open({ mode: 'marathon' }, { css: 'body { --blocks-muted: #ccc }' })
  expect((await violationsOn(game)).join()).toContain('color-contrast')
})
