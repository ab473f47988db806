import type { CSSProperties, ReactNode } from 'react'
import { headroomOf } from '../config/shapes'
import { useGameState, useRuntime, type Runtime } from '../hooks'
import { Hold } from '../parts/hold'
import { Preview } from '../parts/preview'
import { Stats } from '../parts/stats'
import { Well, WellCards } from '../parts/well'

/** Tells the stylesheet how many cells must fit. A server's markup may have no inline style, and gets 10 by 20. */
export function useCellCounts(runtime: Runtime) {
  const rules = useGameState(runtime, (state) => state.game.rules)
  const live = useGameState(runtime, (state) => state.live)
  const headroom = headroomOf(rules)
  const counts = { '--_blocks-columns': rules.width, '--_blocks-rows': rules.height + headroom }
  return { 'data-headroom': headroom, style: live ? (counts as CSSProperties) : undefined }
}

interface SeatLayoutProps {
  /** Stands above the seat, and takes the height that it needs: a name, or a goal. */
  header?: ReactNode
  /** Fills a strip along the left of the well. */
  meter?: ReactNode
  /** In place of the mode's own figures. */
  stats?: ReactNode
  /** Only the well, with its header and its meter. */
  isSmall?: boolean
  /** Whether the cards for ready, paused and the like lie over it. Default true. */
  overlay?: boolean
  /** What lies over the stack. */
  children?: ReactNode
}

/** The nearest seat's well, hold, queue and figures. It fills the box that a flex row or a grid gives it. */
export function SeatLayout({ header, meter, stats = <Stats />, isSmall, overlay = true, children }: SeatLayoutProps) {
  const runtime = useRuntime('SeatLayout')
  const hasHold = useGameState(runtime, (state) => state.game.rules.hold)
  return (
    <div className="blocks-seat-layout" data-metered={meter ? '' : undefined} {...useCellCounts(runtime)}>
      {header && <div className="blocks-part blocks-seat-header">{header}</div>}
      <div className="blocks-seat-room">
        <div className="blocks-seat-grid" data-sides={isSmall ? 'none' : hasHold ? 'both' : 'next'}>
          {!isSmall && <Preview />}
          <div className="blocks-well-room">
            <div className="blocks-well-mount">
              {meter && <div className="blocks-meter-room">{meter}</div>}
              <Well overlay={false}>{children}</Well>
            </div>
          </div>
          {!isSmall && <Hold />}
          {!isSmall && stats}
          {overlay && (
            <div className="blocks-part blocks-card-room">
              <WellCards runtime={runtime} />
            </div>
          )}
        </div>
      </div>
    </div>
  )
}
