import { ReplayViewer } from '@blocks/react'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { gameControls } from '../../stories/controls'
import { botReplay } from '../../stories/games'
import { countCells } from '../../stories/queries'

const replay = botReplay(50)
const { theme, labels, mode, storageKey, renderCell, onEvent, onGameOver } = gameControls

/**
 * Plays a replay: the text that `onGameOver` or `encodeReplay` gives, or a link that holds one. It has a timeline with
 * the clears marked, six speeds and steps by piece. "Play on from here" turns it into a `BlocksGame`, which sets no
 * record; the callbacks, keys and settings are for that game.
 *
 * ```tsx
 * import { ReplayViewer } from '@blocks/react'
 *
 * export const Watch = ({ replay }: { replay: string }) => <ReplayViewer replay={replay} />
 * ```
 */
const meta = {
  title: 'Game/ReplayViewer',
  component: ReplayViewer,
  args: { replay, storageKey: null },
  argTypes: {
    ...{ theme, labels, mode, storageKey, renderCell, onEvent, onGameOver },
    tools: { control: false },
    renderResult: { control: false },
  },
  parameters: { layout: 'padded', box: {} },
} satisfies Meta<typeof ReplayViewer>

export default meta
type Story = StoryObj<typeof meta>

export const Playing: Story = {}

export const Upright: Story = { args: { paused: true }, parameters: { box: { width: 360, height: 640 } } }

/** A replay that was cut off or altered gets a message, and never shows a different game. */
export const Damaged: Story = {
  args: { replay: replay.slice(0, -10) },
  parameters: { box: null, layout: 'centered' },
  play: ({ canvas }) => expect(canvas.getByRole('alert')).toHaveTextContent('cut off or altered'),
}

export const StepsByPiece: Story = {
  tags: ['!autodocs'],
  args: { paused: true },
  async play({ canvas, canvasElement, userEvent }) {
    await userEvent.tripleClick(canvas.getByRole('button', { name: 'Next piece' }))
    await expect(await countCells(canvasElement)).toBe(12)
    await userEvent.click(canvas.getByRole('button', { name: 'Previous piece' }))
    await expect(await countCells(canvasElement)).toBe(8)
  },
}

export const PlaysOn: Story = {
  tags: ['!autodocs'],
  args: { paused: true },
  async play({ canvas, canvasElement, userEvent }) {
    await userEvent.dblClick(canvas.getByRole('button', { name: 'Next piece' }))
    await userEvent.click(canvas.getByRole('button', { name: 'Play on from here' }))
    await expect(canvas.getByRole('button', { name: 'Back to the replay' })).toBeVisible()
    await expect(await countCells(canvasElement)).toBe(8)
  },
}

/** Dots over the timeline mark the pieces that took more keys than they needed. Paused on one, it shows the fewest. */
export const FinesseFaults: Story = {
  args: { paused: true },
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Next fault' }))
    await expect(await canvas.findByText(/too many/)).toBeInTheDocument()
  },
}

/** As `<blocks-replay autoplay loop>` shows it: it plays only while it is in view, and has no coach. */
export const InAnArticle: Story = { args: { autoplay: true, loop: true, coach: false } }

/** Saves the result as a PNG, or any stretch as a GIF. */
export const Picture: Story = {
  args: { paused: true },
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Picture' }))
    await expect(await canvas.findByRole('button', { name: 'Save GIF' })).toBeVisible()
  },
}
