import { OnlineMatch } from '@blocks/react/online'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect, fn, waitFor } from 'storybook/test'
import { STAND_IN, startStandIn } from '../../stories/stand-in-server'

/**
 * A match with people elsewhere, through a Blocks server. These stories need none: the server's own referee runs in the
 * page, and the bot plays the other people.
 *
 * ```tsx
 * import { OnlineMatch } from '@blocks/react/online'
 * import '@blocks/react/styles.css'
 *
 * export const Lunch = () => <OnlineMatch server="https://blocks.example.com" room="lunch" />
 * ```
 */
const meta = {
  title: 'Game/OnlineMatch',
  component: OnlineMatch,
  args: { server: STAND_IN, storageKey: null, onRoom: fn(), onMatchOver: fn() },
  argTypes: { server: { control: false }, driver: { control: false }, tools: { control: false } },
  // A page has one stand-in at a time, so each story of the docs page gets a frame.
  parameters: { layout: 'padded', box: {}, guests: 1, docs: { story: { inline: false, height: '700px' } } },
  beforeEach({ parameters }) {
    const server = startStandIn((room) => {
      for (let guest = 1; guest <= parameters.guests; guest++) {
        server.addGuest({ room, name: `Guest ${guest}`, pieceMs: 700 + 300 * guest })
      }
    })
    return server.stop
  },
} satisfies Meta<typeof OnlineMatch>

export default meta
type Story = StoryObj<typeof meta>

/** Without a `room`, the player invites a friend or asks for a quick match. Either way, someone comes. */
export const ChooseARoom: Story = {
  async play({ canvas, userEvent, args }) {
    await userEvent.click(await canvas.findByRole('button', { name: 'Quick match' }))
    await canvas.findByText('Ready to play?')
    await expect(args.onRoom).toHaveBeenCalledOnce()
  },
}

/** Three others are ready. They wait 15 seconds for you, and then you watch them. */
export const FourPlayers: Story = {
  args: { room: 'lunch' },
  parameters: { guests: 3 },
  async play({ canvasElement }) {
    await waitFor(() => expect(canvasElement.querySelectorAll('[data-seat]')).toHaveLength(4))
  },
}
