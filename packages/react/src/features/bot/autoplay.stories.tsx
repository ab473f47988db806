import { Autoplay, Stats, Well } from '@blocks/react'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { countCells, find } from '../../../stories/queries'

/**
 * Lets the bot play until a visitor clicks or presses a key, and then gives them a game of their own. It takes no props.
 * The bot is silent, stores nothing and calls no callback. It rests while the game is out of view, and where the visitor
 * asks for reduced motion it waits to be started. `BlocksGame` has it as the `autoplay` prop.
 *
 * ```tsx
 * <GameProvider mode="marathon">
 *   <Well />
 *   <Autoplay />
 * </GameProvider>
 * ```
 */
const meta = {
  title: 'Parts/Autoplay',
  component: Autoplay,
  render: () => (
    <>
      <Well />
      <Stats />
      <Autoplay />
    </>
  ),
  parameters: { provider: { mode: 'marathon', seed: 'tuesday' } },
} satisfies Meta<typeof Autoplay>

export default meta
type Story = StoryObj<typeof meta>

export const Watching: Story = {}

export const TakingOver: Story = {
  tags: ['!autodocs'],
  async play({ canvas, canvasElement, userEvent }) {
    await userEvent.click(await canvas.findByRole('button', { name: 'Play' }))
    await expect(canvas.queryByRole('button', { name: /the bot/ })).toBeNull()
    await expect(await countCells(canvasElement)).toBe(0)
    await expect(find(canvasElement, 'stat', 'score')).toHaveTextContent(/^0$/)
  },
}
