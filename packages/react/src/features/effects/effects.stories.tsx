import { Effects, Well } from '@blocks/react'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { pressKeys } from '../../../stories/queries'

/**
 * Goes inside `Well`, and takes no props. It adds the pulse of a lock, the trail of a hard drop, and callouts such as
 * DOUBLE! Where the visitor asks for reduced motion, only the callouts stay, and they fade.
 *
 * ```tsx
 * <GameProvider mode="marathon">
 *   <Well>
 *     <Effects />
 *   </Well>
 * </GameProvider>
 * ```
 */
const meta = {
  title: 'Parts/Effects',
  component: Effects,
  render: () => (
    <Well overlay={false}>
      <Effects />
    </Well>
  ),
  parameters: {
    provider: { mode: 'zen', options: { height: 14 }, board: 'JJLL..SSZZ\n'.repeat(8), queue: 'OOOO', seed: 'tuesday' },
  },
} satisfies Meta<typeof Effects>

export default meta
type Story = StoryObj<typeof meta>

/** Click the well, and press Space four times. */
export const Callouts: Story = {
  async play({ canvas, canvasElement }) {
    await Promise.all([expect(canvas.findByText('DOUBLE!')).resolves.toBeTruthy(), pressKeys(canvasElement, ' ')])
  },
}
