import type { CSSProperties, ReactNode } from 'react'
import { useGameState, useRuntime } from '../hooks'
import { headroomOf } from '../parts/well'

/** The box that a whole game is laid out in. It tells the stylesheet how many cells must fit. */
export function Frame({ children }: { children: ReactNode }) {
  const runtime = useRuntime('Frame')
  const rules = useGameState(runtime, (state) => state.game.rules)
  const live = useGameState(runtime, (state) => state.live)
  const headroom = headroomOf(rules)
  const size = {
    '--_blocks-columns': rules.width,
    '--_blocks-rows': rules.height + headroom,
    '--_blocks-previews': rules.previews,
  } as CSSProperties
  return (
    <div className="blocks-frame" data-headroom={headroom} style={live ? size : undefined}>
      <div
        className="blocks-body"
        part="body"
        data-queue={rules.previews > 3 ? 'long' : rules.previews > 1 ? 'short' : 'single'}
      >
        {children}
      </div>
    </div>
  )
}
