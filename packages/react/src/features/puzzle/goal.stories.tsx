import { setupOfPuzzle } from '@blocks/core/puzzle'
import { Goal, Study, Well } from '@blocks/react'
import type { Meta, StoryObj } from '@storybook/react-vite'

const puzzle = {
  title: 'Two in a row',
  text: 'Each piece must clear a line.',
  board: 'GGG....GGG\nGGG....GGG',
  queue: 'II',
  goal: { combo: 2, perfect: true },
  options: { height: 8 },
}

/**
 * The goal of a puzzle in words, with the progress to it. A card hangs under it once the goal is out of reach. In a
 * game with no goal it draws nothing. `Study` adds undo and the solver's hint.
 *
 * ```tsx
 * <GameProvider {...setupOfPuzzle(puzzle)}>
 *   <Goal puzzle={puzzle} />
 *   <Well>
 *     <Study />
 *   </Well>
 * </GameProvider>
 * ```
 */
const meta = {
  title: 'Parts/Goal',
  component: Goal,
  render: (args) => (
    <>
      <Goal {...args} />
      <Well overlay={false}>
        <Study />
      </Well>
    </>
  ),
  parameters: { provider: { ...setupOfPuzzle(puzzle), style: { display: 'grid', justifyItems: 'center' } } },
} satisfies Meta<typeof Goal>

export default meta
type Story = StoryObj<typeof meta>

/** Click the well, and drop the pieces with Space. */
export const WithTitle: Story = { args: { puzzle: { title: puzzle.title, text: puzzle.text } } }

/** Without `puzzle` it shows the goal alone, which it reads from the game's rules. */
export const GoalAlone: Story = {}
