import type { ReactNode } from 'react'
import type { Slots } from '../config/own'
import { useRuntime } from '../hooks'
import { HostSlot, HostSlotsContext } from '../parts/host-slots'
import { useCellCounts } from './seat-layout'

interface FrameProps {
  /** What the screen shows: one `SeatLayout`, or several. */
  screen: ReactNode
  /** How many seats of full size stand side by side where there is room. Default 1. */
  seats?: 1 | 2 | 3 | 4
  /** What is on the case, such as the toolbar and the keys, and the cards that cover all of it. */
  children: ReactNode
  slots?: Slots
}

/** The case of a whole game, in the middle of the provider's box. */
export function Frame({ screen, seats, slots, children }: FrameProps) {
  return (
    <div className="blocks-frame" data-seats={seats} {...useCellCounts(useRuntime('Frame'))}>
      <div className="blocks-body" part="body">
        <i className="blocks-grille" />
        <HostSlotsContext.Provider value={slots}>
          <HostSlot name="header" />
          <div className="blocks-screen" part="screen">
            {screen}
          </div>
          {children}
          <HostSlot name="footer" />
        </HostSlotsContext.Provider>
      </div>
    </div>
  )
}
