import { openSlot, type Trouble } from '../storage/slot'
import { checkWhole, MAX_LEVEL } from './setup'

/** The highest level of the bot that the player has won a match against. 0 for none. */
export function openBeaten(key: string | null, report: (trouble: Trouble) => void) {
  function parse({ beaten }: { beaten: number }) {
    checkWhole('beaten', beaten ?? null, MAX_LEVEL)
    return beaten
  }
  const slot = openSlot(key, parse, report)
  const read = () => slot.read() ?? 0
  return { read, add: (level: number) => level > read() && slot.write({ beaten: level }) }
}
