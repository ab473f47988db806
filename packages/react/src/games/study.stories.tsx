import { Study, Toolbar, Well } from '@blocks/react'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect, waitFor } from 'storybook/test'
import { countCells, find, pressKeys } from '../../stories/queries'

const board = 'JJ......LL\nJOOZ...SSL\nJOOZZ.SSTL'

/**
 * Goes inside `Well`, and takes no props. In a mode with no gravity and no clock, such as Zen, it gives the player undo
 * (U) and a hint (H) that marks the bot's choice. In other modes it does nothing. It brings the bot into your bundle.
 *
 * ```tsx
 * <GameProvider mode="zen">
 *   <Toolbar />
 *   <Well>
 *     <Study />
 *   </Well>
 * </GameProvider>
 * ```
 */
const meta = {
  title: 'Parts/Study',
  component: Study,
  render: () => (
    <>
      <Toolbar />
      <Well overlay={false}>
        <Study />
      </Well>
    </>
  ),
  parameters: {
    provider: { mode: 'zen', options: { height: 12 }, board, queue: 'TI', seed: 'tuesday', style: { display: 'grid' } },
  },
} satisfies Meta<typeof Study>

export default meta
type Story = StoryObj<typeof meta>

/** Press the bulb. */
export const Hint: Story = {
  async play({ canvas, canvasElement, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Hint' }))
    await waitFor(() => expect(find(canvasElement, 'layer', 'hint').children).toHaveLength(4), { timeout: 10_000 })
  },
}

export const Undo: Story = {
  tags: ['!autodocs'],
  async play({ canvas, canvasElement, userEvent }) {
    const before = await countCells(canvasElement)
    await pressKeys(canvasElement, 'x ')
    await expect(await countCells(canvasElement)).not.toBe(before)
    await userEvent.click(canvas.getByRole('button', { name: 'Undo' }))
    await expect(await countCells(canvasElement)).toBe(before)
  },
}
