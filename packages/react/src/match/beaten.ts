import type { Shelf } from '../storage/shelf'
import { checkWhole, MAX_LEVEL } from './setup'

interface Stored {
  readonly beaten: number
}

const merge = (ours: Stored, theirs: Stored) => ({ beaten: Math.max(ours.beaten, theirs.beaten) })

/** The highest level of the bot that the player has won a match against. 0 for none. */
export function openBeaten(shelf: Shelf) {
  function parse({ beaten }: Stored) {
    checkWhole('beaten', beaten ?? null, MAX_LEVEL)
    return beaten
  }
  const slot = shelf.open({ name: 'versus', worth: 'vital', parse, merge })
  const read = () => slot.read() ?? 0
  return { read, add: (level: number) => level > read() && slot.write({ beaten: level }) }
}
