import { Sound, Toolbar, Well } from '@blocks/react'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect } from 'storybook/test'

/**
 * Plays short synthesized sounds, and vibrates if the player has asked for that. It draws nothing, takes no props and
 * loads no file. It is silent until the player has done something. `Toolbar` has its switch, and `defaultSettings` on the
 * provider sets where `sound`, `volume` and `vibration` start.
 *
 * ```tsx
 * <GameProvider mode="marathon" defaultSettings={{ volume: 40 }}>
 *   <Toolbar />
 *   <Well />
 *   <Sound />
 * </GameProvider>
 * ```
 */
const meta = {
  title: 'Parts/Sound',
  component: Sound,
  render: () => (
    <>
      <Toolbar />
      <Well />
      <Sound />
    </>
  ),
  parameters: { provider: { mode: 'marathon', options: { height: 12 }, seed: 'tuesday', style: { display: 'grid' } } },
} satisfies Meta<typeof Sound>

export default meta
type Story = StoryObj<typeof meta>

/** Play a few pieces to hear it. */
export const Audible: Story = {}

/** With `defaultSettings={{ sound: false }}` it waits for the player to switch it on. */
export const MutedAtFirst: Story = {
  parameters: { provider: { defaultSettings: { sound: false } } },
  play: ({ canvas }) => expect(canvas.getByRole('button', { name: 'Sound', pressed: false })).toBeVisible(),
}
