import { addons } from 'storybook/manager-api'
import { create } from 'storybook/theming'

addons.setConfig({
  theme: create({ base: 'light', brandTitle: 'Blocks for React', brandUrl: './', colorSecondary: '#4652d9' }),
  // The game's keys are single letters, as Storybook's are.
  ui: { enableShortcuts: false },
  // A game is tall, so the panel stands beside it.
  layout: { panelPosition: 'right', rightPanelWidth: 360 },
})
