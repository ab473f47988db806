import { BlocksGame } from '@blocks/react'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { gameControls, onlyControls } from '../../stories/controls'
import { midGame } from '../../stories/games'

const source = (_: string, { args }: { args: Story['args'] }) =>
  `<BlocksGame theme="${args?.theme}"${args?.defaultSettings ? ' defaultSettings={{ patterns: true }}' : ''} />`

/**
 * A theme is a set of `--blocks-*` variables and nothing else, so any mode takes any theme. The switch in the toolbar
 * sets it for the other stories. To make your own, see the brand among the [recipes](?path=/docs/guides-recipes--docs).
 */
const meta: Meta<typeof BlocksGame> = {
  title: 'Game/Themes',
  render: (args) => <BlocksGame {...args} />,
  args: { storageKey: null },
  argTypes: gameControls,
  parameters: {
    layout: 'padded',
    box: {},
    game: midGame,
    docs: { source: { transform: source } },
    ...onlyControls('theme', 'defaultSettings'),
  },
}

export default meta
type Story = StoryObj<typeof BlocksGame>

/** Light or dark, as the visitor's system is. The default, except in Handheld and Rush. */
export const Auto: Story = { args: { theme: 'auto' } }

export const Light: Story = { args: { theme: 'light' } }

export const Dark: Story = { args: { theme: 'dark' } }

/** One ink on an LCD, with a pattern for each shape. Handheld's default. */
export const Handheld: Story = { args: { theme: 'handheld' } }

/** Bright pieces on near-black. Rush's default. */
export const Arcade: Story = { args: { theme: 'arcade' } }

/** Two colours and a pale one on black, which change with each level. Classic's default. */
export const Classic: Story = { args: { theme: 'classic' } }

/** White on black, with outlines and patterns. */
export const Contrast: Story = { args: { theme: 'contrast' } }

/** Patterns tell the shapes apart without colour. A player can turn them on in any theme. */
export const WithPatterns: Story = { args: { theme: 'light', defaultSettings: { patterns: true } } }
