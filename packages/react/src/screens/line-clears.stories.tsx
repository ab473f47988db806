import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect, waitFor } from 'storybook/test'
import { picture, Puzzle, puzzleControls, puzzleSource, solves } from '../../stories/puzzle'

/**
 * Every kind of clear, as a position to play. Each is only a `board` and a `queue`. The text beside the well comes from
 * the `clear` event, and the points are those of the modern rules at level 1.
 */
const meta = {
  title: 'Game/Line clears',
  component: Puzzle,
  argTypes: puzzleControls,
  parameters: { docs: { source: { transform: puzzleSource } } },
} satisfies Meta<typeof Puzzle>

export default meta
type Story = StoryObj<typeof meta>

/** One row. The full row need not be the lowest. */
export const Single: Story = {
  args: {
    board: picture('G.G.G.....', 'GGGGGGGG..', 'GGGGGG.GG.'),
    queue: 'TI',
    solution: ['right', 'right', 'right', 'right', 'rotateCcw', 'right', 'hardDrop'],
  },
  play: solves(['1 line, 100 points'], 13),
}

/** Two rows at once. */
export const Double: Story = {
  args: {
    board: picture('.........G', 'GG.G...GGG', 'GGGG..GGGG', 'GGGG.GGGGG'),
    queue: 'ZI',
    solution: ['rotateCw', 'hardDrop'],
  },
  play: solves(['2 lines, 300 points'], 8),
}

/** Three rows at once. */
export const Triple: Story = {
  args: {
    board: picture('.......G..', 'GG..GGG.GG', 'GG..GGGGGG', 'GGG.GGGGGG', 'GGG.GGGGGG'),
    queue: 'LI',
    solution: ['left', 'rotateCcw', 'hardDrop'],
  },
  play: solves(['3 lines, 500 points'], 8),
}

/** The most that a piece of four cells can clear. Only the I does it. */
export const FourRows: Story = {
  args: {
    board: picture(
      '..GGGGGG.G',
      '..GGGGGG.G',
      'G.GGGGGG.G',
      'G.GGGGGGGG',
      'G.GGGGGGGG',
      'G.GGGGGGGG',
      'G.GGGGGGGG',
      'GGGGGGGG.G',
    ),
    queue: 'II',
    solution: ['left', 'left', 'left', 'rotateCw', 'left', 'hardDrop'],
  },
  play: solves(['4 lines, 800 points'], 31),
}

/** With pentominoes the I is a cell longer. */
export const FiveRows: Story = {
  args: {
    pieces: 'pentominoes',
    board: picture(
      '......G...',
      '.GGG.GGG..',
      'GGGGGGGGG.',
      'GGGGGGGGG.',
      'GGGGGGGGG.',
      'GGGGGGGGG.',
      'GGGGGGGGG.',
      'GGGGGGGGG.',
    ),
    queue: 'II',
    solution: ['right', 'right', 'right', 'rotateCw', 'right', 'right', 'hardDrop'],
  },
  play: solves(['5 lines, 1200 points'], 16),
}

/** The cleared rows have an unfinished one between them. */
export const Hurdle: Story = {
  args: {
    board: picture('.......GG.', 'GG..GGG.GG', 'GG..GGGGGG', '.GG.GGGGGG', 'GGG.GGGGGG'),
    queue: 'LI',
    solution: ['left', 'rotateCcw', 'hardDrop'],
  },
  play: solves(['2 lines, hurdle, 300 points'], 18),
}

/** The T cannot fall into this slot, but it can turn into it. */
export const TSpinDouble: Story = {
  name: 'T-spin double',
  args: {
    board: picture('GGGG......', 'GGG...GGGG', 'GGGG.GGGGG'),
    queue: 'TI',
    solution: ['rotateCw', 'sink', 'rotateCw', 'hardDrop'],
  },
  play: solves(['2 lines, full spin, 1200 points'], 4),
}

/** The turn kicks the T against the wall, with one of the corners that it faces open. */
export const MiniTSpin: Story = {
  name: 'Mini T-spin',
  args: {
    board: picture('.GGGGGGGGG'),
    queue: 'TI',
    solution: ['left', 'left', 'left', 'sink', 'rotateCw', 'hardDrop'],
  },
  play: solves(['1 line, mini spin, 200 points'], 3),
}

/** Nothing is left in the well. */
export const PerfectClear: Story = {
  args: {
    board: picture('GGGG..GGGG', 'GGGG..GGGG'),
    queue: 'OI',
    solution: ['hardDrop'],
  },
  play: solves(['2 lines, perfect, 1500 points'], 0),
}

/** "Show me" plays the solution through `useControls`. */
export const Demonstration: Story = {
  tags: ['!autodocs'],
  args: TSpinDouble.args,
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Show me' }))
    await waitFor(() => expect(canvas.getByLabelText('Clears')).toHaveTextContent('full spin'), { timeout: 15_000 })
  },
}
