import { botDriver } from '@blocks/core/bot'
import { createMatch, encodeMatch, type Match } from '@blocks/core/match'
import { BlocksMatch } from '@blocks/react'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect, fn, waitFor } from 'storybook/test'
import { THEMES } from '../../stories/controls'
import { Staged, underAttack, UnderWay } from '../../stories/match'

/**
 * A whole match: against the bot, beside a friend, or online. It fits the box that you give it, and takes every prop of
 * `MatchProvider`.
 *
 * ```tsx
 * import { BlocksMatch } from '@blocks/react'
 * import '@blocks/react/styles.css'
 *
 * export const Duel = () => <BlocksMatch level={3} onMatchOver={({ winner }) => console.log(winner)} />
 * ```
 */
const meta = {
  title: 'Game/BlocksMatch',
  component: BlocksMatch,
  args: { level: 3, seed: 'tuesday', storageKey: null, onMatchOver: fn() },
  argTypes: {
    opponent: { control: 'inline-radio', options: ['bot', 'local'] },
    level: { control: { type: 'range', min: 1, max: 10 } },
    firstTo: { control: { type: 'range', min: 1, max: 15 } },
    seed: { control: 'text' },
    theme: { control: 'select', options: THEMES },
    driver: { control: false },
    tools: { control: false },
  },
  parameters: { layout: 'padded', box: {} },
} satisfies Meta<typeof BlocksMatch>

export default meta
type Story = StoryObj<typeof meta>

function recordRound() {
  const players = [3, 2].map((level) => ({ name: `Bot ${level}`, driver: botDriver({ level }) }))
  const match = createMatch({ seed: 'tuesday', players, record: true })
  match.start()
  match.advance(40_000)
  return encodeMatch(match)
}

const expectStatus = (canvas: HTMLElement, status: string) =>
  waitFor(() => expect(canvas.querySelector('[data-part=match]')).toHaveAttribute('data-status', status))

/** Two seats on one clock: you, with the solo keys, and the bot. */
export const AgainstTheBot: Story = {}

/** Each of the two has their own keys and handling. */
export const TwoOnOneKeyboard: Story = { args: { opponent: 'local' } }

/** In an upright box your own well stays full size. */
export const Upright: Story = { parameters: { box: { width: 360, height: 640 } } }

/** Solid rows on the meter are ready to rise, and striped ones are still waiting. A high stack warns. */
export const UnderAttack: Story = {
  tags: ['!autodocs'],
  args: { children: <Staged stage={underAttack} /> },
  async play({ canvasElement }) {
    await waitFor(() => expect(canvasElement.querySelector('[data-seat="0"] [data-garbage=ready]')).not.toBeNull())
  },
}

export const Paused: Story = {
  args: { children: <UnderWay /> },
  play: ({ canvasElement }) => expectStatus(canvasElement, 'paused'),
}

function win(match: Match) {
  underAttack(match)
  match.games[1]!.end()
}

export const Won: Story = {
  args: { firstTo: 1, children: <Staged stage={win} /> },
  play: ({ canvasElement }) => expectStatus(canvasElement, 'over'),
}

/** `replay` opens a round for watching, with all its wells in step. */
export const WatchingARound: Story = {
  tags: ['!autodocs'],
  loaders: [() => ({ replay: recordRound() })],
  render: (args, { loaded }) => <BlocksMatch {...args} replay={loaded.replay as string} />,
}
