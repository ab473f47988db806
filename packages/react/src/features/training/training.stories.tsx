import { restoreGame } from '@blocks/core/replay'
import { BlocksGame } from '@blocks/react'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { gameControls, onlyControls } from '../../../stories/controls'
import { botReplay } from '../../../stories/games'
import { find, pressKeys } from '../../../stories/queries'
import history from '../../testing/fixtures/history-format-1.json'

/**
 * What a practised player gets, none of it on the first screen: statistics and a history behind the result, two more
 * figures in play, and a drill for placing each piece with the fewest keys.
 *
 * ```tsx
 * <BlocksGame mode="sprint" options={{ goalLines: 20 }} defaultSettings={{ showFinesse: true, startCountdown: true }} />
 * <BlocksGame mode="zen" drill />
 * ```
 */
const meta = {
  title: 'Game/Training',
  render: (args) => <BlocksGame {...args} />,
  args: { seed: 'tuesday', storageKey: null },
  argTypes: { ...gameControls, drill: { control: 'boolean' } },
  parameters: { layout: 'padded', box: {}, ...onlyControls('drill', 'seed', 'theme') },
} satisfies Meta<typeof BlocksGame>

export default meta
type Story = StoryObj<typeof BlocksGame>

/** A piece with a finesse fault comes back. Three taps to the wall are two more than holding the key. */
export const FinesseDrill: Story = {
  args: { mode: 'zen', drill: true, queue: 'T' },
  async play({ canvas, canvasElement }) {
    await pressKeys(canvasElement, 'aaa ')
    await expect(await canvas.findByText('Left to the wall')).toBeInTheDocument()
  },
}

/** The player's setting adds keys a piece and faults. `Stats` has them as `keysPerPiece` and `finesseFaults`. */
export const LiveFigures: Story = {
  args: { mode: 'sprint', defaultSettings: { showFinesse: true } },
  async play({ canvasElement }) {
    await pressKeys(canvasElement, 'ad ')
    await expect(find(canvasElement, 'stat', 'finesseFaults')).toHaveTextContent('2')
  },
}

/** One click from the result. */
export const Statistics: Story = {
  parameters: { game: () => restoreGame(botReplay(200)) },
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('button', { name: 'Statistics' }))
    await expect(canvas.getByRole('table', { name: 'Splits' })).toBeInTheDocument()
  },
}

/** Each mode keeps its last hundred games, and the replay of its best. */
export const History: Story = {
  tags: ['!autodocs'],
  args: { mode: 'sprint', options: { goalLines: 20 }, storageKey: 'story' },
  beforeEach() {
    localStorage.setItem('story:history', history['blocks:history'])
    return () => {
      for (const key of Object.keys(localStorage)) if (key.startsWith('story:')) localStorage.removeItem(key)
    }
  },
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('button', { name: 'Settings' }))
    await userEvent.click(canvas.getByRole('button', { name: 'Statistics' }))
    await expect(canvas.getByRole('button', { name: 'Watch your 0:26.40' })).toBeInTheDocument()
  },
}

/** The game begins after 3-2-1. A direction that is held through the count is charged. */
export const StartCountdown: Story = { args: { mode: 'sprint', defaultSettings: { startCountdown: true } } }
