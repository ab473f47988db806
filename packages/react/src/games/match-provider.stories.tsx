import { GarbageMeter, MatchProvider, Preview, Screens, Seat, Well } from '@blocks/react'
import type { Meta, StoryObj } from '@storybook/react-vite'

/**
 * Holds a match on one device: its seats, its clock, its keys and its save. Put a `Seat` inside for each player, with
 * any parts in it. `useMatch` reads the score. `BlocksMatch` is one layout of these.
 */
const meta = {
  title: 'Parts/MatchProvider',
  component: MatchProvider,
  args: { level: 2, seed: 'tuesday', options: { height: 14 }, storageKey: null },
  argTypes: { driver: { control: false } },
  render: (args) => (
    <MatchProvider {...args}>
      {[0, 1].map((index) => (
        <Seat key={index} index={index}>
          <GarbageMeter />
          <Well />
          <Preview count={2} />
        </Seat>
      ))}
      <Screens />
    </MatchProvider>
  ),
} satisfies Meta<typeof MatchProvider>

export default meta

/** A person and the bot, on one clock. */
export const TwoSeats: StoryObj<typeof meta> = {}
