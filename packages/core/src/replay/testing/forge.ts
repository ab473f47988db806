import { inputAt } from '../../game/input-log'
import { presets } from '../../rules/presets'
import { writeNumber, writeText } from '../digits'
import { HEADING, seal } from '../envelope'
import { STOP, writeInput } from '../inputs'
import { writeValue } from '../values'

export { seal }

export const HANDLING = { dasMs: 170, arrMs: 40, softDropMs: 35, slamMs: 0 }

/** Writes a replay with a right checksum, whatever it claims. Each input is `[timeMs, code, argument?]`. */
export function forge({
  seed = 'forged',
  board = '',
  queue = '',
  rules = presets.zen(),
  handling = HANDLING,
  inputs = [],
  durationMs = inputs.at(-1)?.[0] ?? 0,
  carryUs = 0,
  extra = '',
}) {
  const trail = { timeMs: 0, keysDown: 0 }
  const played = [...inputs, [durationMs, STOP]].map((input) => writeInput(trail, inputAt(...input)))
  const setup = [seed, board, queue].map(writeText).join('') + writeValue(rules) + writeValue(handling)
  return seal(HEADING + setup + played.join('') + writeNumber(carryUs) + extra)
}
