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

const CONTEST = {
  title: 'Brew Week',
  state: 'open',
  closesAt: new Date(Date.now() + 3 * 86_400_000).toISOString(),
  contact: { label: 'Email', consent: 'We write to you only if you win.' },
}

/** Finish a game to get the reward, and the question for a contact. */
export const Contest: Story = {
  tags: ['!autodocs'],
  args: { playerToken: 'member' },
  render: asGame,
  beforeEach: withMockServer({ period: 'all', board: CONTEST, reward: { text: 'A free cup', code: 'BREW-4821' } }),
  async play({ canvas }) {
    await expect(await canvas.findByText('Brew Week')).toBeVisible()
  },
}

export const NotOpenYet: Story = {
  tags: ['!autodocs'],
  render: asGame,
  beforeEach: withMockServer({ rivals: 0, board: { ...CONTEST, state: 'upcoming', opensAt: CONTEST.closesAt } }),
}

export const Ended: Story = {
  tags: ['!autodocs'],
  beforeEach: withMockServer({ board: { ...CONTEST, state: 'ended' } }),
}

export const StreakAndHeldName: Story = {
  tags: ['!autodocs'],
  args: { playerToken: 'member' },
  beforeEach: withMockServer({ player: { streak: 4, shownAs: 'Quiet Heron' } }),
}

export const ServerDown: Story = { tags: ['!autodocs'], render: asGame, beforeEach: withMockServer({ isDown: true }) }

export const Empty: Story = { tags: ['!autodocs'], beforeEach: withMockServer({ rivals: 0 }) }
