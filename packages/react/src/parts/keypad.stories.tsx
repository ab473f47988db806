import { KeyPad, useControls, Well } from '@blocks/react'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { useEffect } from 'react'
import { expect } from 'storybook/test'
import { countCells } from '../../stories/queries'

const scene = (props: object) => ({
  provider: { options: { height: 8 }, seed: 'tuesday', style: { width: 340 }, ...props },
})

/**
 * The keys that the mode has: round keys for thumbs on a touch screen, and a legend where there is a mouse. They show
 * when pressed, from the keyboard too, and blink when the game refuses them. It is also what takes swipes and gamepads.
 * Keyboard play needs no `KeyPad`.
 *
 * ```tsx
 * <GameProvider mode="marathon">
 *   <Well />
 *   <KeyPad variant="keys" />
 * </GameProvider>
 * ```
 */
const meta = {
  title: 'Parts/KeyPad',
  component: KeyPad,
  render: (args) => (
    <>
      <Well overlay={false} />
      <KeyPad {...args} />
    </>
  ),
  args: { variant: 'keys' },
  parameters: { ...scene({ mode: 'zen' }) },
} satisfies Meta<typeof KeyPad>

export default meta
type Story = StoryObj<typeof meta>

export const Keys: Story = {
  async play({ canvas, canvasElement, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Left' }))
    await userEvent.click(canvas.getByRole('button', { name: 'Drop' }))
    await expect(await countCells(canvasElement)).toBe(4)
  },
}

/** The default, as it looks with a mouse. It names the keys as the player has bound them. */
export const Legend: Story = { args: { variant: 'auto' } }

/** The player's setting, or yours through `defaultSettings={{ leftHanded: true }}`. */
export const LeftHanded: Story = {
  name: 'Left-handed',
  parameters: scene({ mode: 'zen', defaultSettings: { leftHanded: true } }),
}

/** Rush has no hold or soft drop, turns one way, and moves by swipes. */
export const Swipes: Story = {
  parameters: scene({ mode: 'rush' }),
  play: ({ canvas }) => expect(canvas.queryByRole('button', { name: 'Hold' })).toBeNull(),
}

function PushLeft() {
  const { act } = useControls()
  useEffect(() => {
    const timer = setInterval(act, 700, 'left')
    return () => clearInterval(timer)
  }, [act])
  return null
}

/** The piece is pushed into the wall again and again. A refused key has `data-refused` while it blinks. */
export const Refused: Story = {
  decorators: (Story) => (
    <>
      <Story />
      <PushLeft />
    </>
  ),
}
