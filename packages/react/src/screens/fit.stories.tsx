import { Effects, Fit, Hold, Preview, Stats, Well } from '@blocks/react'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect, waitFor } from 'storybook/test'
import { find } from '../../stories/queries'

/** A box that can be dragged to another size by its corner. */
const resizable = { width: 420, height: 380, overflow: 'hidden', resize: 'both' } as const

/**
 * Sizes the cells of the parts inside it so that they fill its box. Drag the corner to see it.
 *
 * ```tsx
 * import { Fit, GameProvider, Hold, Preview, Well } from '@blocks/react'
 *
 * export const Sidebar = () => (
 *   <GameProvider mode="marathon">
 *     <Fit style={{ width: 320, height: 400 }}>
 *       <Hold />
 *       <Well />
 *       <Preview count={3} />
 *     </Fit>
 *   </GameProvider>
 * )
 * ```
 */
const meta = {
  title: 'Parts/Fit',
  component: Fit,
  args: { style: resizable },
  argTypes: { children: { control: false }, style: { control: false } },
  parameters: { provider: { mode: 'marathon', seed: 'tuesday' } },
} satisfies Meta<typeof Fit>

export default meta
type Story = StoryObj<typeof meta>

/** Any markup will do. Here the queue lies above the well, and the figures keep their size. */
export const YourOwnLayout: Story = {
  render: (args) => (
    <Fit {...args}>
      <div style={{ display: 'grid', gap: 8, justifyItems: 'center' }}>
        <Preview count={3} direction="row" />
        <Well>
          <Effects />
        </Well>
      </div>
      <div style={{ display: 'grid', gap: 8 }}>
        <Hold />
        <Stats show={['score', 'lines']} />
      </div>
    </Fit>
  ),
  // It measures again in the frame after the game has come into the page.
  play: ({ canvasElement }) =>
    waitFor(async () => {
      const [box, well] = ['fit', 'well'].map((name) => find(canvasElement, 'part', name).getBoundingClientRect())
      await expect(well!.bottom).toBeLessThanOrEqual(box!.bottom)
      await expect(well!.height).toBeGreaterThan(0.6 * box!.height)
    }),
}

/** With no children it is the well, hold, queue and figures, as `BlocksGame` lays them out. */
export const Ready: Story = { name: 'With no children' }
