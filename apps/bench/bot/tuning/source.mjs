import { importBundled } from '../../import-bundled.mjs'

const FIGHT = ['arena', 'beam', 'evaluate', 'moves', 'node', 'place', 'tables', 'weights']

/** The search is private to the package, so tuning bundles its source to reach it. */
export const source = await importBundled(
  ...['random', 'match/versus-rules', ...FIGHT.map((file) => `bot/fight/${file}`)].map(
    (file) => `../../packages/core/src/${file}`,
  ),
)
