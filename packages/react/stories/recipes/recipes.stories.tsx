import type { GameProviderProps } from '@blocks/react'
import { Description, Stories, Title } from '@storybook/addon-docs/blocks'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { midGame } from '../games'
import { countCells, find, pressKeys } from '../queries'
import { Brand } from './brand'
import { CustomMode } from './custom-mode'
import { FromOutside } from './from-outside'
import { NotFound } from './not-found'
import { OwnCells } from './own-cells'
import { OwnFigures } from './own-figures'
import { OwnLayout } from './own-layout'
import { OwnMatch } from './own-match'
import { OwnToolbar } from './own-toolbar'
import { OwnWords } from './own-words'

const files = import.meta.glob<string>(['./*.tsx', '!./*.stories.tsx'], {
  query: '?raw',
  import: 'default',
  eager: true,
})

/** Shows the very file that the story runs. */
const sourceOf = (name: string) => ({ docs: { source: { code: files[`./${name}.tsx`] } } })

const wholeGame = { layout: 'padded', box: {} }

/** Small programs to copy. The code under each is the one file that it runs, and needs no other. */
const meta: Meta<GameProviderProps> = {
  title: 'Guides/Recipes',
  args: { storageKey: null },
  parameters: {
    controls: { disable: true },
    docs: {
      canvas: { sourceState: 'shown' },
      toc: true,
      page: () => (
        <>
          <Title />
          <Description />
          <Stories title="" />
        </>
      ),
    },
  },
}

export default meta
type Story = StoryObj<GameProviderProps>

/** Parts go anywhere inside a `GameProvider`. Its default layout has no specificity, so one class replaces it. */
export const YourOwnLayout: Story = { render: (args) => <OwnLayout {...args} />, parameters: sourceOf('own-layout') }

/** Two seats on one clock: a person and the bot. The same parts draw whichever `Seat` they are in. */
export const YourOwnMatch: Story = {
  render: ({ storageKey, theme }) => <OwnMatch {...{ storageKey, theme }} />,
  parameters: sourceOf('own-match'),
}

/** A mode is plain JSON. The figures, the keys and the help screen follow from it. */
export const ACustomMode: Story = {
  name: 'A Custom Mode',
  render: (args) => <CustomMode {...args} />,
  parameters: { ...wholeGame, ...sourceOf('custom-mode') },
  async play({ canvasElement }) {
    await expect(find(canvasElement, 'stat', 'linesLeft')).toHaveTextContent('8')
    await expect(find(canvasElement, 'stat', 'timeLeft')).toHaveTextContent('1:00')
  },
}

/** Make the game yourself and pass it in. Whatever you call on it shows at once. */
export const DrivingFromOutside: Story = {
  render: (args) => <FromOutside {...args} />,
  parameters: sourceOf('from-outside'),
  async play({ canvas, canvasElement, userEvent }) {
    await userEvent.tripleClick(canvas.getByRole('button', { name: 'Ask the bot' }))
    await userEvent.dblClick(canvas.getByRole('button', { name: 'Pass a second' }))
    await expect(find(canvasElement, 'stat', 'pieces')).toHaveTextContent('3')
    await expect(find(canvasElement, 'stat', 'time')).toHaveTextContent('0:02')
  },
}

/** `useGame` reads anything in the snapshot. */
export const YourOwnFigures: Story = {
  render: (args) => <OwnFigures {...args} queue="OO" />,
  parameters: sourceOf('own-figures'),
  async play({ canvas, canvasElement }) {
    await pressKeys(canvasElement, '  ')
    await expect(canvas.getByText('Stack: 4 of 14 rows')).toBeVisible()
  },
}

/** The store says what the player can ask for, and the controls ask for it. */
export const YourOwnToolbar: Story = {
  render: (args) => <OwnToolbar {...args} />,
  parameters: sourceOf('own-toolbar'),
  async play({ canvas, canvasElement, userEvent }) {
    await expect(canvas.getByRole('button', { name: 'Pause' })).toBeDisabled()
    await pressKeys(canvasElement, ' ')
    await expect(await countCells(canvasElement)).toBe(4)
    await userEvent.click(canvas.getByRole('button', { name: 'Undo' }))
    await expect(await countCells(canvasElement)).toBe(0)
  },
}

/** A small well, a picture to start from, and nothing stored. Here its keys count only while it has the focus. */
export const ANotFoundPage: Story = {
  name: 'A 404 Page',
  render: (args) => <NotFound {...args} keyboard="focus" />,
  parameters: sourceOf('not-found'),
  async play({ canvasElement }) {
    await expect(await countCells(canvasElement)).toBe(30)
  },
}

/** Variables win over the theme, whether you set them on the game or on anything around it. */
export const ABrandInTenLines: Story = {
  name: 'A Brand In Ten Lines',
  render: (args) => <Brand {...args} />,
  parameters: { ...wholeGame, game: midGame, ...sourceOf('brand') },
  play: ({ canvasElement }) => expect(find(canvasElement, 'part', 'well')).toHaveStyle({ backgroundColor: '#f3dfc0' }),
}

/** `renderCell` draws inside every filled cell: in the well, the previews and hold. */
export const YourOwnCells: Story = {
  render: (args) => <OwnCells {...args} />,
  parameters: { ...wholeGame, game: midGame, ...sourceOf('own-cells') },
  play: ({ canvasElement }) => expect(find(canvasElement, 'kind', 'T')).toHaveTextContent('★'),
}

/** Every word that is shown or spoken is a label. */
export const YourOwnWords: Story = {
  render: (args) => <OwnWords {...args} />,
  parameters: { ...wholeGame, ...sourceOf('own-words') },
  play: ({ canvas }) => expect(canvas.getByRole('button', { name: 'Set sail' })).toBeVisible(),
}
