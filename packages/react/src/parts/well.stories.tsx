import { Well } from '@blocks/react'
import type { Meta, StoryObj } from '@storybook/react-vite'
import type { CSSProperties } from 'react'
import { expect } from 'storybook/test'
import { diagramControls } from '../../stories/controls'
import { clearingGame, midGame, newGame, pausedGame, pentominoGame, toppedOutGame } from '../../stories/games'

/**
 * The stack, the piece and its ghost. In a `GameProvider` it shows that game; given a `board`, or with no provider, it
 * is a still diagram. `--blocks-cell-size` sets its size, and children such as `Effects` lie over the cells.
 *
 * ```tsx
 * <GameProvider mode="marathon">
 *   <Well />
 * </GameProvider>
 *
 * <Well board="..T....... .TTT..OO.. IIII..OO.." height={6} />
 * ```
 */
const meta = {
  title: 'Parts/Well',
  component: Well,
  argTypes: {
    ...diagramControls,
    board: { control: 'text' },
    // It must agree with the picture, so it cannot change alone.
    width: { control: false },
    height: { control: { type: 'range', min: 5, max: 24 } },
  },
} satisfies Meta<typeof Well>

export default meta
type Story = StoryObj<typeof meta>

const inGame = (game: unknown) => ({ provider: {}, game, controls: { include: ['overlay', 'theme'] } })

/** Drawn from props alone. Edit the picture under Controls. */
export const Diagram: Story = {
  args: {
    board: 'LL........\nZL...OO..J\nZZ...OOSSJ\nIZ.TTTSSJJ\nIG.GTGGGGG',
    height: 10,
    active: { kind: 'O', cells: [3, 4].flatMap((x) => [7, 8].map((y) => ({ x, y }))) },
    ghost: [3, 4].flatMap((x) => [2, 3].map((y) => ({ x, y }))),
    clearing: [],
  },
}

/** Before the first key, a card invites the player. */
export const Empty: Story = { parameters: inGame(newGame) }

export const MidGame: Story = { name: 'Mid-game', parameters: inGame(midGame) }

export const Clearing: Story = { parameters: inGame(clearingGame) }

export const Paused: Story = { args: { overlay: true }, parameters: inGame(pausedGame) }

/** `overlay={false}` leaves the cards out, for a layout that draws its own. */
export const WithoutOverlay: Story = {
  args: { overlay: false },
  parameters: inGame(pausedGame),
  play: ({ canvas }) => expect(canvas.queryByRole('button', { name: 'Resume' })).toBeNull(),
}

export const ToppedOut: Story = { parameters: inGame(toppedOutGame) }

export const Pentominoes: Story = { parameters: inGame(pentominoGame) }

export const SmallCells: Story = {
  args: { style: { '--blocks-cell-size': '12px' } as CSSProperties },
  parameters: inGame(midGame),
}
