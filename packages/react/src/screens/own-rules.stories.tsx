import { presets, type Rules } from '@blocks/core'
import { BlocksGame } from '@blocks/react'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { RECIPES } from '../../stories/own-rules'

interface Args {
  /** The fields that differ from Marathon's. */
  changes: Partial<Rules>
}

/** Three games that are only data: `rules={{ ...presets.marathon(), ...changes }}`. Edit `changes` to make another. */
const meta: Meta<Args> = {
  title: 'Game/Own rules',
  render: ({ changes, ...props }) => (
    <BlocksGame rules={{ ...presets.marathon(), ...changes }} storageKey={null} {...props} />
  ),
  argTypes: { changes: { control: 'object' } },
  parameters: { layout: 'padded', box: {} },
}

export default meta
type Story = StoryObj<Args>

/** Three easy shapes fall slowly in a small well. */
export const ForSmallChildren: Story = { args: { changes: RECIPES.children } }

/** Pieces land at once. Keep a turn key down between two pieces, and the next enters turned. */
export const Master: Story = { args: { changes: RECIPES.master } }

/** Each piece fades once it locks. Clear 20 lines from memory. */
export const Invisible: Story = { args: { changes: RECIPES.invisible } }
