import { Screens, Toolbar, Well } from '@blocks/react'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { find } from '../../stories/queries'

const column = { display: 'grid', justifyItems: 'center', width: 340 }
const scene = (mode: string) => ({ provider: { mode, options: { height: 14 }, seed: 'tuesday', style: column } })

/**
 * Switches for pause and sound, and for the ghost in Handheld. Undo and hint appear in Zen when the game has `Study`;
 * help and settings when it has `Screens`. Children follow its own buttons.
 *
 * ```tsx
 * <GameProvider mode="marathon">
 *   <Toolbar hideSettings />
 *   <Well />
 *   <Screens />
 * </GameProvider>
 * ```
 */
const meta = {
  title: 'Parts/Toolbar',
  component: Toolbar,
  render: (args) => (
    <>
      <Toolbar {...args} />
      <Well />
      <Screens />
    </>
  ),
  args: { hideSettings: false },
  parameters: { ...scene('marathon') },
} satisfies Meta<typeof Toolbar>

export default meta
type Story = StoryObj<typeof meta>

export const Marathon: Story = {}

export const WithTheGhostSwitch: Story = { parameters: scene('handheld') }

export const WithoutSettings: Story = {
  args: { hideSettings: true },
  async play({ canvas }) {
    await canvas.findByRole('button', { name: 'Help' })
    await expect(canvas.queryByRole('button', { name: 'Settings' })).toBeNull()
  },
}

export const Pauses: Story = {
  tags: ['!autodocs'],
  async play({ canvas, canvasElement, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Play' }))
    await userEvent.click(canvas.getByRole('button', { name: 'Pause' }))
    await expect(find(canvasElement, 'part', 'game')).toHaveAttribute('data-status', 'paused')
  },
}
