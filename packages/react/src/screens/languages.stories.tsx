import { BlocksGame } from '@blocks/react'
import { de } from '@blocks/react/labels/de'
import { es } from '@blocks/react/labels/es'
import { ja } from '@blocks/react/labels/ja'
import { zhCN } from '@blocks/react/labels/zh-CN'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { gameControls, onlyControls } from '../../stories/controls'

/**
 * Each language is its own import, so a page carries only those that it uses. These four were translated by a model.
 *
 * ```tsx
 * import { de } from '@blocks/react/labels/de'
 *
 * export const Pause = () => <BlocksGame labels={de} />
 * ```
 */
const meta = {
  title: 'Game/Languages',
  render: (args) => <BlocksGame {...args} />,
  args: { mode: 'marathon', seed: 'tuesday', storageKey: null },
  argTypes: gameControls,
  parameters: { layout: 'padded', box: {}, ...onlyControls('mode', 'theme') },
  play: ({ args, canvas }) => expect(canvas.getByRole('button', { name: args.labels!.play! })).toBeVisible(),
} satisfies Meta<typeof BlocksGame>

export default meta
type Story = StoryObj<typeof BlocksGame>

const code = (name: string) => ({ docs: { source: { code: `<BlocksGame labels={${name}} />` } } })

export const German: Story = { args: { labels: de }, parameters: code('de') }

export const Spanish: Story = { args: { labels: es }, parameters: code('es') }

export const Japanese: Story = { args: { labels: ja }, parameters: code('ja') }

export const SimplifiedChinese: Story = { args: { labels: zhCN }, parameters: code('zhCN') }
