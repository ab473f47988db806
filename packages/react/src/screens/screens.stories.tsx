import { Screens, Toolbar, Well } from '@blocks/react'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect, fn } from 'storybook/test'
import { finishedGame, toppedOutGame } from '../../stories/games'
import { find } from '../../stories/queries'

/**
 * The card with the result, and the screens for help, settings and Practice's set-up. They cover the nearest positioned
 * ancestor, which is the provider unless you make another. Without `Screens`, the well shows a plain "Game over".
 *
 * ```tsx
 * <GameProvider mode="marathon">
 *   <Toolbar />
 *   <Well />
 *   <Screens renderResult={({ replay }) => <a href={`/watch#replay=${replay}`}>Watch it again</a>} />
 * </GameProvider>
 * ```
 */
const meta = {
  title: 'Parts/Screens',
  component: Screens,
  render: (args) => (
    <>
      <Toolbar />
      <Well />
      <Screens {...args} />
    </>
  ),
  argTypes: { renderResult: { control: false } },
  parameters: { provider: { style: { display: 'grid', justifyItems: 'center', width: 360 } } },
} satisfies Meta<typeof Screens>

export default meta
type Story = StoryObj<typeof meta>

const marathon = { provider: { mode: 'marathon', seed: 'tuesday' } }
const share = fn().mockName('share')

export const Result: Story = { parameters: { game: toppedOutGame } }

/** `renderResult` gets the snapshot, the rules, the options and the replay. Buttons and links take the card's look. */
export const WithYourButtons: Story = {
  args: { renderResult: ({ snapshot }) => <button onClick={() => share(snapshot.lines)}>Share this run</button> },
  parameters: { game: finishedGame },
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Share this run' }))
    await expect(share).toHaveBeenCalledWith(expect.toSatisfy((lines: number) => lines >= 10))
  },
}

/** Practice opens on its set-up. */
export const SetUp: Story = {
  name: 'Set-up',
  parameters: { provider: { mode: 'practice', seed: 'tuesday' } },
  play: async ({ canvas }) => expect(await canvas.findByRole('dialog', { name: 'Set up a run' })).toBeVisible(),
}

export const Help: Story = {
  tags: ['!autodocs'],
  parameters: marathon,
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('button', { name: 'Help' }))
    await expect(canvas.getByRole('dialog', { name: 'Help' })).toHaveTextContent('Clear 150 lines to finish.')
  },
}

export const Settings: Story = {
  tags: ['!autodocs'],
  parameters: marathon,
  async play({ canvas, canvasElement, userEvent }) {
    await userEvent.click(await canvas.findByRole('button', { name: 'Settings' }))
    await userEvent.click(canvas.getByRole('checkbox', { name: 'Patterns' }))
    await expect(find(canvasElement, 'part', 'game')).toHaveAttribute('data-patterns')
  },
}
