import { BlocksGame } from '@blocks/react'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect, fn, waitFor } from 'storybook/test'
import { gameControls } from '../../stories/controls'
import { countCells, find, pressKeys } from '../../stories/queries'

/**
 * The whole game: well, previews, hold, figures, keys, screens, sound and speech. It fits the box that you give it,
 * and takes every prop of `GameProvider`. Other attributes, such as `className`, go to its root.
 *
 * ```tsx
 * import { BlocksGame } from '@blocks/react'
 * import '@blocks/react/styles.css'
 *
 * export const Break = () => <BlocksGame mode="rush" onGameOver={({ score }) => console.log(score)} />
 * ```
 */
const meta = {
  title: 'Game/BlocksGame',
  component: BlocksGame,
  args: { mode: 'handheld', seed: 'tuesday', storageKey: null, onGameOver: fn() },
  argTypes: { ...gameControls, tools: { control: false }, renderResult: { control: false } },
  parameters: { layout: 'padded', box: {} },
} satisfies Meta<typeof BlocksGame>

export default meta
type Story = StoryObj<typeof meta>

/** Click it, then play with the arrow keys and Space. */
export const Playground: Story = {}

/** The layout follows the box and not the window. In an upright box the keys go under the well. */
export const Upright: Story = { parameters: { box: { width: 360, height: 640 } } }

/** It fits a sidebar too. */
export const Small: Story = {
  args: { mode: 'marathon' },
  parameters: { box: { width: 280, height: 440 } },
}

/** `options` changes a mode: here a narrow well that starts with garbage. */
export const WithOptions: Story = {
  args: { mode: 'marathon', options: { width: 6, height: 14, garbageRows: 4, lineGravity: 'cascade' } },
}

/** With `autoplay` the bot plays until a visitor takes over. */
export const AttractMode: Story = { args: { mode: 'marathon', autoplay: true } }

export const PlaysByKeyboard: Story = {
  tags: ['!autodocs'],
  args: { mode: 'zen', queue: 'TIO' },
  async play({ canvas, canvasElement }) {
    await pressKeys(canvasElement, '{ArrowLeft}x ')
    await expect(await countCells(canvasElement)).toBe(4)
    await pressKeys(canvasElement, 'c')
    await expect(canvas.getByRole('img', { name: 'Hold: I' })).toBeVisible()
  },
}

export const ReportsTheResult: Story = {
  tags: ['!autodocs'],
  args: { mode: 'marathon' },
  async play({ args, canvas, canvasElement, userEvent }) {
    await pressKeys(canvasElement, ' p')
    await userEvent.click(await canvas.findByRole('button', { name: 'End game' }))
    await waitFor(() => expect(find(canvasElement, 'part', 'game')).toHaveAttribute('data-status', 'over'))
    await expect(args.onGameOver).toHaveBeenCalledTimes(1)
    await expect(args.onGameOver).toHaveBeenCalledWith(expect.objectContaining({ pieces: 1 }), {
      replay: expect.any(String),
    })
  },
}
