import '@blocks/react/styles.css'
import type { Preview } from '@storybook/react-vite'
import { fetchAllChunks } from '../packages/react/src/base/chunk'
import { withScene } from '../packages/react/stories/scene'
import { THEMES } from '../packages/react/stories/controls'
import './preview.css'

const preview: Preview = {
  tags: ['autodocs'],
  decorators: [withScene],
  // A story presses its keys at once, sooner than a game could fetch what they ask for.
  loaders: async () => void (await fetchAllChunks()),
  initialGlobals: { theme: 'default' },
  globalTypes: {
    theme: {
      description: 'The theme of every story that does not name its own',
      toolbar: {
        icon: 'paintbrush',
        dynamicTitle: true,
        items: ['default', ...THEMES].map((value) => ({ value, title: `Theme: ${value}` })),
      },
    },
  },
  parameters: {
    layout: 'centered',
    // axe leaves this rule of WCAG 2.2 off by default.
    a11y: { test: 'error', config: { rules: [{ id: 'target-size', enabled: true }] } },
    docs: { codePanel: true, source: { excludeDecorators: true } },
    // The code that a story shows leaves out the spies behind the Actions panel.
    jsx: { filterProps: (value: unknown, name: string) => value !== undefined && !/^on[A-Z]/.test(name) },
    controls: { disableSaveFromUI: true },
    options: {
      storySort: {
        order: [
          'Introduction',
          'Game',
          ['BlocksGame', 'Modes', 'Themes', 'Languages', 'States', 'Line clears', 'Line gravity', 'ReplayViewer'],
          'Parts',
          ['GameProvider', 'Hooks', 'The store', 'Well', 'Preview', 'Hold', 'Stats', 'KeyPad', 'Toolbar', 'Screens'],
          'Guides',
        ],
      },
    },
  },
}

export default preview
