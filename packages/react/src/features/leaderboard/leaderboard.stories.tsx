import { BlocksGame, Leaderboard } from '@blocks/react'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { MOCK_SERVER, withMockServer } from '../../../stories/mock-server'

/**
 * A board's table from a Blocks server, with the player's place, the period before, and the replays that are open. It
 * needs no provider. `BlocksGame` takes the same three props, ranks its games, and has the table in a screen of its own.
 * These stories talk to a mock.
 *
 * ```tsx
 * <BlocksGame server="https://scores.example.com" leaderboard="daily" />
 * <Leaderboard server="https://scores.example.com" leaderboard="daily" />
 * ```
 */
const meta = {
  title: 'Parts/Leaderboard',
  component: Leaderboard,
  args: { server: MOCK_SERVER, leaderboard: 'daily', storageKey: null, onWatch: undefined },
  // Another address would send the story's requests out of the page.
  argTypes: { server: { control: false } },
  beforeEach: withMockServer(),
} satisfies Meta<typeof Leaderboard>

export default meta
type Story = StoryObj<typeof meta>

const asGame: Story['render'] = ({ server, leaderboard, playerToken }) => (
  <BlocksGame {...{ server, leaderboard, playerToken }} storageKey={null} style={{ height: 560 }} />
)

export const Today: Story = {}

export const InTheGame: Story = { render: asGame }

export const WatchesYesterday: Story = {
  tags: ['!autodocs'],
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('button', { name: 'Yesterday' }))
    await userEvent.click(await canvas.findByRole('button', { name: 'Watch Lynx' }))
    await expect(await canvas.findByRole('slider', { name: 'Timeline' })).toBeVisible()
  },
}

// Each of these has a mock of its own, and one page can have only one.

export const OneAttempt: Story = {
  tags: ['!autodocs'],
  args: { playerToken: 'member' },
  render: asGame,
  beforeEach: withMockServer({ attempts: 1 }),
  async play({ canvas }) {
    await expect(await canvas.findByText('You have 1 attempt, with no restart.')).toBeVisible()
  },
}

export const ServerDown: Story = { tags: ['!autodocs'], render: asGame, beforeEach: withMockServer({ isDown: true }) }

export const Empty: Story = { tags: ['!autodocs'], beforeEach: withMockServer({ rivals: 0 }) }
