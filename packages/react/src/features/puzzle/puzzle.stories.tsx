import type { Puzzle } from '@blocks/core/puzzle'
import { BlocksGame } from '@blocks/react'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect, waitFor } from 'storybook/test'
import { gameControls, onlyControls } from '../../../stories/controls'
import { find, pressKeys } from '../../../stories/queries'

const options = { height: 10 }

const T_SPIN: Puzzle = {
  title: 'A first T-spin',
  text: 'Lower the T upright beside the roof, and turn it into the slot.',
  board: 'GGGG......\nGGG...GGGG\nGGGG.GGGGG',
  queue: 'T',
  goal: { clear: { lines: 2, spin: 'full' } },
  options,
}

const TWO_LINES: Puzzle = {
  title: 'Two lines',
  board: 'GGG....GGG\nGGG....GGG',
  queue: 'II',
  goal: { lines: 2 },
  options,
}

/** Give `BlocksGame` a `puzzle`: a picture, all the pieces that there are, and a goal. H asks the solver for a hint. */
const meta = {
  title: 'Game/Puzzles',
  render: (args) => <BlocksGame {...args} />,
  args: { puzzle: T_SPIN, storageKey: null },
  argTypes: { ...gameControls, puzzle: { control: 'object' } },
  parameters: { layout: 'padded', box: {}, ...onlyControls('puzzle', 'theme') },
} satisfies Meta<typeof BlocksGame>

export default meta
type Story = StoryObj<typeof BlocksGame>

/** Presses keys, and waits for the element that then shows. */
const showing =
  (keys: string, name: string, value: string): Story['play'] =>
  async ({ canvasElement }) => {
    await pressKeys(canvasElement, keys)
    await waitFor(() => expect(find(canvasElement, name, value)).toBeInTheDocument())
  }

/** Edit the puzzle under Controls. */
export const Playable: Story = {}

/** All the parts of a goal must be met, and each stays met. */
export const SeveralGoals: Story = {
  args: {
    puzzle: {
      board: 'GGG....GGG\nGGG....GGG\nGGG....GGG',
      queue: 'ISLJ',
      held: 'I',
      goal: { combo: 2, dig: true },
      options,
    },
  },
}

/** The hint is the first piece of a solution. */
export const Hint: Story = { play: showing('h', 'layer', 'hint') }

/** The solver looks ahead after each move, and says when no way is left. */
export const OutOfReach: Story = { args: { puzzle: TWO_LINES }, play: showing('x ', 'overlay', 'out-of-reach') }

/** `onGameOver` gets the reason `finished`, and the replay. */
export const Solved: Story = { args: { puzzle: TWO_LINES }, play: showing('  ', 'won', '') }

/** The reason is then `out-of-pieces`. */
export const Failed: Story = { play: showing(' ', 'overlay', 'over') }
