import { expect, test } from '@playwright/test'
import { readManifest } from '../../../scripts/api/list.mjs'
import { inRepo } from '../support/serve.mjs'

test("the element's parts and events, over whole games, are in the manifest", async ({ page }) => {
  await page.addScriptTag({ path: inRepo('packages/embed/dist/blocks-game.js') })
  const seen = await page.evaluate(async () => {
    const [parts, events] = [new Set(), new Set()]
    const setups = [
      'mode="marathon" board="GGG....GGG" queue="IOTSZLJ"',
      'mode="zen" pieces="pentominoes"',
      'mode="practice"',
      'mode="rush" autoplay',
    ]
    for (const setup of setups) {
      document.body.innerHTML = `<blocks-game storage-key="none" ${setup}></blocks-game>`
      const element = document.body.firstChild
      element.dispatchEvent = ({ type }) => events.add(type)
      const { game } = element
      const actions = ['hardDrop', 'left', 'rotateCw', 'hold', 'hold', ...Array(7).fill('hardDrop')]
      const look = () => {}
      for (const step of [
        look,
        look,
        game.start,
        ...actions.map((action) => () => game.act(action)),
        game.pause,
        game.end,
      ]) {
        step()
        await new Promise(requestAnimationFrame)
        for (const node of element.shadowRoot.querySelectorAll('[part]')) node.part.forEach((name) => parts.add(name))
      }
    }
    return { parts: [...parts], events: [...events] }
  })

  const { cssParts, events } = readManifest()
  expect(seen.parts).toEqual(expect.arrayContaining(['well', 'cell-T', 'key-softDrop', 'dialog', 'result']))
  expect(cssParts.map(({ name }) => name)).toEqual(expect.arrayContaining(seen.parts))
  expect(seen.events).toEqual(expect.arrayContaining(['blocks:clear', 'blocks:gameover']))
  expect(events.map(({ name }) => name)).toEqual(expect.arrayContaining(seen.events))
})
