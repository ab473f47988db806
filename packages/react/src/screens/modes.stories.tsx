import { BlocksGame } from '@blocks/react'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { gameControls, onlyControls } from '../../stories/controls'

/** The ten modes, ready to play. The figures, the keys and the default theme follow from the `mode` prop. */
const meta = {
  title: 'Game/Modes',
  render: (args) => <BlocksGame {...args} />,
  args: { seed: 'tuesday', storageKey: null },
  argTypes: gameControls,
  parameters: { layout: 'padded', box: {}, ...onlyControls('mode', 'options', 'seed', 'theme') },
} satisfies Meta<typeof BlocksGame>

export default meta
type Story = StoryObj<typeof BlocksGame>

/** The default: last as long as you can. Two quick taps slam the piece to the wall. */
export const Handheld: Story = { args: { mode: 'handheld' } }

/** Choose a speed and a seed, then play the same deal again and compare the runs. */
export const Practice: Story = { args: { mode: 'practice' } }

/** Each stage asks for more lines in less time. By touch it plays with swipes. */
export const Rush: Story = { args: { mode: 'rush' } }

/** 150 lines through 15 levels, with T-spins, combos and back-to-back clears. */
export const Marathon: Story = { args: { mode: 'marathon' } }

/** 40 lines against the clock, or as many as the option `goalLines` says. R starts again. */
export const Sprint: Story = { args: { mode: 'sprint' } }

/** Two minutes in which to score. */
export const Ultra: Story = { args: { mode: 'ultra' } }

/** Nothing falls until you drop it. H shows a hint, and U takes a piece back. */
export const Zen: Story = { args: { mode: 'zen' } }

/** Ten rows of garbage against the clock, or as many as the option `digRows` says. */
export const Dig: Story = { args: { mode: 'dig' } }

/** The 8-bit console game. Pick a starting level; the colours change with each. */
export const Classic: Story = { args: { mode: 'classic' } }

/** Rows of garbage rise from the floor, ever faster. */
export const Survival: Story = { args: { mode: 'survival' } }
