import { MatchProvider, Seat, Stats, Well } from '@blocks/react'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { UnderWay } from '../../stories/match'

/** One player of a match. The usual parts and hooks inside it show that player's game. It needs a `MatchProvider`. */
const meta = {
  title: 'Parts/Seat',
  component: Seat,
  args: { index: 1 },
  argTypes: { index: { control: 'inline-radio', options: [0, 1] } },
  render: ({ index }) => (
    <MatchProvider level={5} seed="tuesday" storageKey={null}>
      <Seat index={index}>
        <Well overlay={false} />
        <Stats />
      </Seat>
      <UnderWay />
    </MatchProvider>
  ),
} satisfies Meta<typeof Seat>

export default meta

/** The bot's seat, in a paused round. Change `index` to see the person's. */
export const TheBots: StoryObj<typeof meta> = { name: 'The Bot’s' }
