import { fileURLToPath } from 'node:url'

const source = (path) => fileURLToPath(new URL(`packages/${path}`, import.meta.url))

/** Inside the workspace, Vite resolves each package to its source; what is packed ships `dist`. */
export const sourceAliases = [
  { find: /^@blocks\/(core|react|embed)$/, replacement: source('$1/src/index.ts') },
  {
    find: /^@blocks\/core\/(replay|match|online|puzzle|fumen|picture|bot|env|tbp)$/,
    replacement: source('core/src/$1/index.ts'),
  },
  { find: '@blocks/embed/match', replacement: source('embed/src/match/index.ts') },
  { find: /^@blocks\/react\/labels\/(.+)$/, replacement: source('react/src/labels/$1.ts') },
  { find: '@blocks/react/internal', replacement: source('react/src/internal.ts') },
  { find: '@blocks/react/features', replacement: source('react/src/features.ts') },
  { find: '@blocks/react/online', replacement: source('react/src/online.ts') },
  { find: '@blocks/react/styles.css', replacement: source('react/src/styles/published.css') },
]
