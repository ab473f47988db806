import { shapeOf } from '@blocks/core'
import { Hold, Preview, Well, type WellProps } from '@blocks/react'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { diagramControls } from '../../stories/controls'

const cells = (...places: [x: number, y: number][]) => places.map(([x, y]) => ({ x, y }))

/**
 * `Well`, `Preview` and `Hold` draw from plain props, with no provider and no game: for an article, a lesson or a
 * thumbnail. A picture is written top row first; cells and rows are counted from the bottom left, from 0.
 */
const meta: Meta<Pick<WellProps, 'theme'>> = {
  title: 'Guides/Diagrams',
  argTypes: { theme: diagramControls.theme },
}

export default meta
type Story = StoryObj<typeof meta>

/** Give each well an `aria-label` that says what it shows. */
export const StepByStep: Story = {
  render: ({ theme }) => (
    <div className="story-row">
      <figure>
        <Well
          theme={theme}
          aria-label="A T above a covered slot"
          board="GGG.... GG...GG GGG.GGG"
          height={7}
          active={{ kind: 'T', cells: cells([3, 4], [3, 5], [4, 5], [3, 6]) }}
          ghost={cells([3, 0], [3, 1], [4, 1], [3, 2])}
        />
        <figcaption>Lower it upright,</figcaption>
      </figure>
      <figure>
        <Well theme={theme} aria-label="The T fills the slot" board="GGG.... GGTTTGG GGGTGGG" height={7} />
        <figcaption>turn it in,</figcaption>
      </figure>
      <figure>
        <Well theme={theme} aria-label="Two rows clear" board="GGG.... GGTTTGG GGGTGGG" height={7} clearing={[0, 1]} />
        <figcaption>and two rows go.</figcaption>
      </figure>
    </div>
  ),
  async play({ canvas }) {
    const diagram = canvas.getByRole('img', { name: 'A T above a covered slot' })
    await expect(diagram.querySelectorAll('[data-kind=T]')).toHaveLength(4)
    await expect(diagram.querySelectorAll('[data-ghost]')).toHaveLength(4)
  },
}

export const WholePosition: Story = {
  render: ({ theme }) => (
    <div className="story-row">
      <Hold theme={theme} kind="I" />
      <Well theme={theme} board="LLLSS..... LOOJSS...I ZOOJJJ...I ZZTTT....I GZGTGGGG.I" height={10} />
      <Preview theme={theme} next="TZO" />
    </div>
  ),
}

/** The letters of the eighteen pentominoes, as `board`, `queue` and `next` take them. `shapeOf` gives the cells. */
export const Pentominoes: Story = {
  render: ({ theme }) => (
    <div className="story-row" style={{ maxWidth: 860 }}>
      {[...'EFIJLMNPQRSTUVWXYZ'].map((kind) => (
        <figure key={kind}>
          <Well
            theme={theme}
            aria-label={`The ${kind} pentomino`}
            pieces="pentominoes"
            width={5}
            height={3}
            active={{ kind, cells: shapeOf({ pieces: 'pentominoes' }, kind) }}
          />
          <figcaption>{kind}</figcaption>
        </figure>
      ))}
    </div>
  ),
}
