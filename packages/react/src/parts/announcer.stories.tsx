import { Announcer, Well } from '@blocks/react'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { useEffect, useRef, useState, type ReactNode } from 'react'
import { expect, waitFor } from 'storybook/test'
import { pressKeys } from '../../stories/queries'

/** Shows the last few things that the live region inside it has said. */
function Captions({ children }: { children: ReactNode }) {
  const spoken = useRef<HTMLDivElement>(null)
  const [lines, setLines] = useState<string[]>([])
  useEffect(() => {
    const region = spoken.current!
    const observer = new MutationObserver(() => setLines((before) => [...before, region.textContent].slice(-5)))
    observer.observe(region, { childList: true, subtree: true })
    return () => observer.disconnect()
  }, [])
  return (
    <div className="story-note">
      <div ref={spoken}>{children}</div>
      <b>A screen reader says:</b>
      <div data-testid="captions" className="story-note" aria-hidden>
        {lines.map((line, index) => (
          <p key={index}>{line}</p>
        ))}
      </div>
    </div>
  )
}

/**
 * Tells the game to screen readers: each new piece, clears, levels, the time warning and the ending. It also answers the
 * keys that ask for the piece (1), the stack (2) and the queue (3). It shows nothing, takes no props, and is silent until
 * the player turns to the game. `BlocksGame` has one; put one in each layout of your own.
 *
 * ```tsx
 * <GameProvider mode="zen">
 *   <Well />
 *   <Announcer />
 * </GameProvider>
 * ```
 */
const meta = {
  title: 'Parts/Announcer',
  component: Announcer,
  render: () => (
    <>
      <Well overlay={false} />
      <Captions>
        <Announcer />
      </Captions>
    </>
  ),
  parameters: {
    provider: { mode: 'zen', options: { height: 14 }, board: 'JJJ....LLL', queue: 'IT', seed: 'tuesday' },
    docs: { source: { code: '<Announcer />' } },
  },
} satisfies Meta<typeof Announcer>

export default meta
type Story = StoryObj<typeof meta>

/** The captions are this story's own. Click the well, and press 1, 2, 3 and Space. */
export const WithCaptions: Story = {
  async play({ canvas, canvasElement }) {
    const captions = canvas.getByTestId('captions')
    await pressKeys(canvasElement, '1')
    await waitFor(() => expect(captions).toHaveTextContent('columns 4 to 7'))
    await pressKeys(canvasElement, ' ')
    await waitFor(() => expect(captions).toHaveTextContent('1 line cleared.'))
  },
}
