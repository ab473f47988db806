import { createRequire } from 'node:module'
import AxeBuilder from '@axe-core/playwright'

export const WCAG = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa']

// axe yields to timers, and the page's clock stands still, so it gets the real ones.
const { source } = createRequire(import.meta.resolve('@axe-core/playwright'))('axe-core')
const axeSource = `(function ({ setTimeout, clearTimeout }) { ${source} })(window.realTimers);`

export async function violationsOn(game) {
  // Text that is fading has no contrast to speak of.
  await game.root.evaluate(async (root) => {
    const finishAll = () => root.getAnimations({ subtree: true }).forEach((animation) => animation.finish())
    finishAll()
    // A result fades in only in the frame after its game's ending.
    if ('ending' in root.dataset)
      await new Promise((resolve) => window.realTimers.requestAnimationFrame.call(window, resolve))
    finishAll()
  })
  const { violations } = await new AxeBuilder({ page: game.page, axeSource })
    .setLegacyMode()
    .options({ runOnly: WCAG, resultTypes: ['violations'], preload: false })
    .analyze()
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
  )
}
