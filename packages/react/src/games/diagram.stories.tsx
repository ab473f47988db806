import { writeFumen } from '@blocks/core/fumen'
import { Diagram } from '@blocks/react'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { diagramControls } from '../../stories/controls'

/**
 * A position for an article, or a lesson of several pages. `<blocks-board>` is the same for a page with no React, and
 * takes these props as attributes.
 */
const meta: Meta<typeof Diagram> = {
  title: 'Game/Diagram',
  component: Diagram,
  argTypes: { theme: diagramControls.theme },
}

export default meta
type Story = StoryObj<typeof meta>

const SLOT = 'GGGG......\nGGG...GGGG\nGGGG.GGGGG'
const FILLED = 'GGGG......\nGGGTTTGGGG\nGGGGTGGGGG'
const pieceAt = (...places: [x: number, y: number][]) => ({ kind: 'T', cells: places.map(([x, y]) => ({ x, y })) })

const LESSON = writeFumen([
  { field: SLOT, piece: pieceAt([4, 0], [4, 1], [5, 1], [4, 2]), comment: 'Lower the T upright, beside the roof.' },
  { field: SLOT, piece: pieceAt([4, 0], [3, 1], [4, 1], [5, 1]), comment: 'Turn it clockwise.' },
  { field: 'GGGG......', comment: 'Two rows go.' },
])

/** `outline` draws a letter's cells as outlines, to show where a piece is to go. */
export const Position: Story = { args: { board: FILLED, outline: 'T', next: 'TIO', hold: 'S' } }

/** `--blocks-cell-size` makes it as small as the text around it. */
export const InALine: Story = {
  render: ({ theme }) => (
    <p>
      A slot such as{' '}
      <Diagram theme={theme} board="G.. ... G.G" style={{ '--blocks-cell-size': '8px' } as React.CSSProperties} /> takes
      a T.
    </p>
  ),
}

/** Buttons, the arrow keys and swipes turn the pages of a fumen. */
export const Lesson: Story = {
  args: { fumen: LESSON },
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('button', { name: 'Next page' }))
    await expect(canvas.getByText('Turn it clockwise.')).toBeVisible()
  },
}

/** The game is fetched when the button is pressed. */
export const Playable: Story = { args: { board: FILLED, outline: 'T', playable: true } }

/** The letters may be those of any shapes. */
export const OwnShapes: Story = {
  args: { board: 'C..DDD\nCC.GGG', next: 'CD', pieces: { C: 'XX/X.', D: '.../XXX/...' } },
}

/** A bad value gives a message in place. */
export const BadValue: Story = { args: { board: 'GGG....GGG\nGGTTTGG' } }
