import { Preview } from '@blocks/react'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { diagramControls } from '../../stories/controls'
import { midGame, pentominoGame } from '../../stories/games'

/**
 * The pieces that come next. In a `GameProvider` it shows as many as the mode allows, or `count` if that is fewer; given
 * `next`, or with no provider, it is a still diagram.
 *
 * ```tsx
 * <GameProvider mode="marathon">
 *   <Preview count={3} />
 * </GameProvider>
 *
 * <Preview next="TIO" direction="row" />
 * ```
 */
const meta = {
  title: 'Parts/Preview',
  component: Preview,
  argTypes: { ...diagramControls, count: { control: { type: 'range', min: 1, max: 7 } }, next: { control: 'text' } },
} satisfies Meta<typeof Preview>

export default meta
type Story = StoryObj<typeof meta>

const inGame = (game: unknown) => ({ provider: {}, game, controls: { include: ['count', 'direction', 'theme'] } })

export const Diagram: Story = {
  args: { next: 'IOTSZJL', direction: 'row' },
  play: ({ canvas }) => expect(canvas.getByRole('img', { name: 'Next: I, O, T, S, Z, J, L' })).toBeVisible(),
}

export const InAGame: Story = { name: 'In a game', parameters: inGame(midGame) }

export const OnlyTwo: Story = {
  args: { count: 2 },
  parameters: inGame(midGame),
  play: ({ canvas }) => expect(canvas.getByRole('img', { name: /^Next: \w, \w$/ })).toBeVisible(),
}

export const Pentominoes: Story = { args: { direction: 'row' }, parameters: inGame(pentominoGame) }
