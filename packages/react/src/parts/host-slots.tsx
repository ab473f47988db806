import { createContext, useContext } from 'react'
import type { Slots } from '../config/own'

export const HostSlotsContext = /* @__PURE__ */ createContext<Slots | undefined>(undefined)

/** What the host has put in a slot, if anything. */
export function HostSlot({ name }: { name: keyof Slots }) {
  const content = useContext(HostSlotsContext)?.[name]
  return content ? (
    <div className="blocks-part blocks-slot" part="slot" data-slot={name}>
      {content}
    </div>
  ) : null
}
