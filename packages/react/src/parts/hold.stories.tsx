import { Hold } from '@blocks/react'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { diagramControls } from '../../stories/controls'
import { holdUsedGame, midGame, newGame } from '../../stories/games'
import { find } from '../../stories/queries'

/**
 * The piece that is put aside. It draws nothing in a mode without hold. Given `kind`, or with no provider, it is a still
 * diagram.
 *
 * ```tsx
 * <GameProvider mode="marathon">
 *   <Hold />
 * </GameProvider>
 *
 * <Hold kind="T" used />
 * ```
 */
const meta = {
  title: 'Parts/Hold',
  component: Hold,
  argTypes: { ...diagramControls, kind: { control: 'select', options: [...'IOTSZJL'] } },
} satisfies Meta<typeof Hold>

export default meta
type Story = StoryObj<typeof meta>

const inGame = (game: unknown) => ({ provider: {}, game, controls: { include: ['theme'] } })

export const Diagram: Story = { args: { kind: 'T', used: false } }

/** Room is kept, so that nothing moves when a piece arrives. */
export const Empty: Story = {
  parameters: inGame(newGame),
  play: ({ canvas }) => expect(canvas.getByRole('img', { name: 'Hold: none' })).toBeVisible(),
}

export const Holding: Story = {
  parameters: inGame(midGame),
  play: ({ canvas }) => expect(canvas.getByRole('img', { name: /^Hold: \w$/ })).toBeVisible(),
}

/** Dimmed, with `data-used`, until the piece in play locks. */
export const Used: Story = {
  parameters: inGame(holdUsedGame),
  play: ({ canvasElement }) => expect(find(canvasElement, 'part', 'hold')).toHaveAttribute('data-used'),
}

export const Pentomino: Story = {
  args: { kind: 'W', pieces: 'pentominoes' },
  argTypes: { kind: { options: [...'EFIJLMNPQRSTUVWXYZ'] } },
}
