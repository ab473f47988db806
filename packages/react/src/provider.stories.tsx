import { Announcer, GameProvider, Hold, KeyPad, Preview, Stats, Well } from '@blocks/react'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect, fn } from 'storybook/test'
import { gameControls } from '../stories/controls'
import { countCells, pressKeys } from '../stories/queries'

/**
 * Holds one game: it runs the clock, takes the keyboard and saves the progress. Put any parts inside, at any depth. It
 * renders one `div`, which takes the focus and carries the theme; until you style it, that lays
 * its children out in a wrapping row.
 *
 * ```tsx
 * <GameProvider mode="marathon">
 *   <Hold /> <Well /> <Preview count={2} /> <Stats /> <KeyPad /> <Announcer />
 * </GameProvider>
 * ```
 */
const meta = {
  title: 'Parts/GameProvider',
  component: GameProvider,
  render: (args) => (
    <GameProvider {...args}>
      <Hold />
      <Well />
      <Preview count={2} />
      <Stats />
      <KeyPad />
      <Announcer />
    </GameProvider>
  ),
  args: { mode: 'marathon', seed: 'tuesday', storageKey: null, style: { maxWidth: 580 }, onEvent: fn() },
  argTypes: { ...gameControls, style: { table: { disable: true } } },
} satisfies Meta<typeof GameProvider>

export default meta
type Story = StoryObj<typeof meta>

/** Playable as it stands. In the story's own view, the Actions panel lists what `onEvent` hears. */
export const Playground: Story = {}

/** A `board` and a `queue` set up a position. */
export const FromAPosition: Story = {
  name: 'From a position',
  args: { mode: 'zen', options: { height: 12 }, board: 'JJ......LL\nJOOZ..SSOL\nJOOZZSS.OL', queue: 'TIO' },
}

/** Each provider has its own game, and keys go to the one with the focus. */
export const TwoGames: Story = {
  args: { mode: 'zen', options: { width: 8, height: 12 } },
  render: (args) => (
    <div className="story-row">
      <GameProvider {...args} aria-label="First game">
        <Well />
      </GameProvider>
      <GameProvider {...args} aria-label="Second game">
        <Well />
      </GameProvider>
    </div>
  ),
  async play({ args, canvas, canvasElement }) {
    await pressKeys(canvasElement, ' ')
    await expect(await Promise.all(canvas.getAllByRole('application').map(countCells))).toEqual([4, 0])
    await expect(args.onEvent).toHaveBeenCalledWith(expect.objectContaining({ type: 'lock' }), expect.anything())
  },
}
