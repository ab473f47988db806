import type { Meta, StoryObj } from '@storybook/react-vite'
import { picture, Puzzle, puzzleControls, puzzleSource, solves } from '../../stories/puzzle'

/**
 * What happens to the blocks above a cleared row. Every mode takes the option `lineGravity`; change it under Controls
 * to play one position in all three ways.
 */
const meta = {
  title: 'Game/Line gravity',
  component: Puzzle,
  argTypes: puzzleControls,
  parameters: { docs: { source: { transform: puzzleSource } } },
} satisfies Meta<typeof Puzzle>

export default meta
type Story = StoryObj<typeof meta>

/** The default. Rows move down whole, so a block can be left in the air. */
export const Naive: Story = {
  args: {
    lineGravity: 'naive',
    board: picture('......GG..', '...GGGGGGG', '..GGGGGGGG', '.GGGGGGGGG', '.GGGGGGGGG'),
    queue: 'JI',
    solution: ['left', 'left', 'left', 'hardDrop'],
  },
  play: solves(['1 line, 100 points'], 29),
}

/** Blocks that touch fall as one group. Here a group fills another row, which makes a chain. */
export const Sticky: Story = {
  args: {
    lineGravity: 'sticky',
    board: picture('......GG..', '...GGGGGGG', '..GGGG..GG', '.GGGGGG.GG', '.GGGGGGGGG'),
    queue: 'JI',
    solution: ['left', 'left', 'left', 'hardDrop'],
  },
  play: solves(['1 line, 100 points', '1 line, chain 2, 200 points'], 16),
}

/** The O would fit the gap below it, but it touches the S, which has nowhere to go. */
export const StickyHoldsTogether: Story = {
  args: {
    lineGravity: 'sticky',
    board: picture('OOSS......', 'OO.SS.....', 'GGGGGG....', '..GGGGGGGG'),
    queue: 'II',
    solution: ['right', 'right', 'right', 'hardDrop'],
  },
  play: solves(['1 line, 100 points'], 16),
}

/** The same position. Each piece falls by itself, so the O drops and clears a second row. */
export const Cascade: Story = {
  args: {
    lineGravity: 'cascade',
    board: picture('OOSS......', 'OO.SS.....', 'GGGGGG....', '..GGGGGGGG'),
    queue: 'II',
    solution: ['right', 'right', 'right', 'hardDrop'],
  },
  play: solves(['1 line, 100 points', '1 line, chain 2, 200 points'], 6),
}
