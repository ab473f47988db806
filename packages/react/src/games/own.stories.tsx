import { BlocksGame, BlocksMatch } from '@blocks/react'
import type { Meta, StoryObj } from '@storybook/react-vite'
import type { CSSProperties } from 'react'

/** What makes a game your own: content in its slots, a choice of figures and tools, pictures, sounds and music. */
const meta = {
  title: 'Game/Your own',
  component: BlocksGame,
  args: { mode: 'ultra', theme: 'light', seed: 'tuesday', storageKey: null },
  argTypes: { slots: { control: false }, style: { control: false } },
  parameters: { layout: 'padded', box: { width: 360, height: 640 } },
} satisfies Meta<typeof BlocksGame>

export default meta
type Story = StoryObj<typeof meta>

const slots = {
  header: 'Corner Bakery',
  ready: <p>Fill as many trays as you can in two minutes.</p>,
  paused: <p>The oven can wait.</p>,
  result: <a href="#menu">See today’s menu</a>,
  footer: <a href="#terms">Terms</a>,
}

export const Slots: Story = { args: { slots } }

export const FiguresAndTools: Story = { args: { figures: ['score', 'timeLeft'], toolbar: ['pause', 'sound'] } }

export const InAMatch: Story = {
  parameters: { box: {} },
  render: () => <BlocksMatch storageKey={null} slots={slots} figures={['attack']} toolbar={['pause', 'sound']} />,
}

const picture = (shapes: string) =>
  `url("data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 20">${shapes}</svg>`)}")`

const pictures = {
  '--blocks-piece-image': picture('<circle cx="10" cy="10" r="9.5" fill="#c9812f"/>'),
  '--blocks-t-image': picture('<circle cx="10" cy="10" r="6.5" fill="none" stroke="#d6477f" stroke-width="6"/>'),
  '--blocks-well-image': picture('<circle cx="10" cy="10" r="4" fill="#c9812f" opacity=".15"/>'),
  '--blocks-body-image': 'repeating-linear-gradient(45deg, #fff4e2 0 12px, #f8e3c2 0 24px)',
  '--blocks-image-ground': 'transparent',
  '--blocks-cell-shadow': 'none',
}

/** Pictures are CSS variables. The ghost takes the shape of its piece's picture. */
export const Pictures: Story = { args: { queue: 'TIO', style: pictures as CSSProperties } }

/** Moves and turns are silent here. Give `sounds` or `music` the address of a file of yours to hear it. */
export const SoundsAndMusic: Story = {
  args: { sounds: { move: null, rotate: null }, music: '' },
}
