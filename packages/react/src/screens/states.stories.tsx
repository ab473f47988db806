import { BlocksGame } from '@blocks/react'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect, fireEvent, waitFor } from 'storybook/test'
import { gameControls, onlyControls } from '../../stories/controls'
import * as games from '../../stories/games'
import { countCells, find } from '../../stories/queries'

/**
 * Each state is a real game, played to that point through `@blocks/core` and handed over with its clock stopped. The
 * same way serves your own tests and screenshots.
 *
 * ```tsx
 * const game = createGame({ rules: presets.marathon(), seed: 'tuesday' })
 * game.act('hardDrop')
 * game.pause()
 *
 * const paused = <BlocksGame game={game} clock={false} />
 * ```
 */
const meta = {
  title: 'Game/States',
  render: (args) => <BlocksGame {...args} />,
  args: { storageKey: null },
  argTypes: gameControls,
  parameters: {
    layout: 'padded',
    box: {},
    docs: { source: { code: '<BlocksGame game={game} clock={false} />' } },
    ...onlyControls('theme'),
  },
} satisfies Meta<typeof BlocksGame>

export default meta
type Story = StoryObj<typeof BlocksGame>

/** Ready for the first key, with an empty well and nothing held. */
export const Empty: Story = {
  parameters: { game: games.newGame },
  async play({ canvas, canvasElement }) {
    await expect(await countCells(canvasElement)).toBe(0)
    await expect(canvas.getByRole('img', { name: 'Hold: none' })).toBeVisible()
  },
}

export const MidGame: Story = { name: 'Mid-game', parameters: { game: games.midGame } }

/** Full rows light up for the mode's `lineClearDelayMs` before they go. */
export const Clearing: Story = {
  parameters: { game: games.clearingGame },
  play: ({ canvasElement }) => expect(canvasElement.querySelectorAll('[data-row=clearing]')).toHaveLength(4),
}

export const Paused: Story = {
  parameters: { game: games.pausedGame },
  play: ({ canvas }) => expect(canvas.getByRole('button', { name: 'Resume' })).toBeVisible(),
}

/** The held piece is dimmed until this one locks. */
export const HoldUsed: Story = {
  parameters: { game: games.holdUsedGame },
  play: ({ canvasElement }) => expect(find(canvasElement, 'part', 'hold')).toHaveAttribute('data-used'),
}

/** Hold has been used, so its key blinks and does nothing. Click the game and press C to see it. */
export const KeyRefused: Story = {
  parameters: { game: games.holdUsedGame },
  async play({ canvasElement }) {
    const game = find(canvasElement, 'part', 'game')
    const key = find(canvasElement, 'action', 'hold')
    let blinks = 0
    key.addEventListener('animationstart', () => blinks++)
    await fireEvent.keyDown(game, { key: 'c', code: 'KeyC' })
    await fireEvent.keyUp(game, { key: 'c', code: 'KeyC' })
    await waitFor(() => expect(blinks).toBe(1), { timeout: 10_000 })
  },
}

/** Between two stages of Rush. */
export const StageComplete: Story = {
  args: { mode: 'rush' },
  parameters: { game: games.stageBreakGame },
  play: ({ canvasElement }) => expect(find(canvasElement, 'overlay', 'stage-complete')).toBeVisible(),
}

/** The stack stays in view, and the cells that ended the game are marked. */
export const ToppedOut: Story = {
  parameters: { game: games.toppedOutGame },
  play: ({ canvas }) => waitFor(() => expect(canvas.getByRole('group', { name: 'Game over' })).toBeVisible()),
}

/** The mode's goal is reached. */
export const Finished: Story = {
  parameters: { game: games.finishedGame },
  play: ({ canvas }) => waitFor(() => expect(canvas.getByRole('group', { name: 'Finished!' })).toBeVisible()),
}

/** Eighteen shapes are too many for colour alone, so they always have patterns. */
export const Pentominoes: Story = { parameters: { game: games.pentominoGame } }
