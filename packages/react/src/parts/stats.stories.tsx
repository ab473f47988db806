import { presets } from '@blocks/core'
import { Stats, type Figure } from '@blocks/react'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { midGame, newGame, stageBreakGame } from '../../stories/games'
import { find } from '../../stories/queries'

const FIGURES: Figure[] = [
  ...(['score', 'lines', 'level', 'best', 'time', 'timeLeft', 'linesLeft', 'pieces', 'pace', 'quads'] as const),
  ...(['bestCombo', 'stage', 'target', 'stageLines', 'bestStage', 'scoreLeft', 'quadShare', 'drought'] as const),
]

/**
 * The figures that the rules call for, or those that you list. Each carries `data-stat`, and one that the game does not
 * have shows a dash. For figures of your own, use [`useGame`](?path=/docs/parts-hooks--docs).
 *
 * ```tsx
 * <GameProvider mode="marathon">
 *   <Stats show={['score', 'pace']} />
 * </GameProvider>
 * ```
 */
const meta = {
  title: 'Parts/Stats',
  component: Stats,
  argTypes: { show: { control: 'inline-check', options: FIGURES } },
  parameters: { provider: {}, game: midGame },
} satisfies Meta<typeof Stats>

export default meta
type Story = StoryObj<typeof meta>

export const Marathon: Story = {}

export const Sprint: Story = { parameters: { game: () => midGame(presets.sprint()) } }

export const Rush: Story = { parameters: { game: stageBreakGame, provider: { mode: 'rush' } } }

export const ChosenFigures: Story = {
  args: { show: ['pieces', 'pace', 'bestCombo'] },
  play: ({ canvasElement }) => expect(find(canvasElement, 'stat', 'pieces')).toHaveTextContent('22'),
}

/** The last ten seconds stand out by more than their colour. */
export const TimeRunningOut: Story = {
  args: { show: ['timeLeft'] },
  parameters: { game: () => newGame({ ...presets.ultra(), timeLimitMs: 8000 }) },
  play: ({ canvasElement }) => expect(canvasElement.querySelector('[data-urgent]')).toHaveTextContent('0:08'),
}
