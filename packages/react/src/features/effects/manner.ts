import type { GameEvent } from '@blocks/core'
import { wantsLessMotion } from '../../base/motion'
import { LCD_THEMES } from '../../config/themes'
import type { GameState } from '../../runtime/store'

export type EventOf<Type extends GameEvent['type']> = Extract<GameEvent, { type: Type }>

export const isLcd = ({ settings }: GameState) => LCD_THEMES.includes(settings.theme)

/** How much is shown: only `fades`; `light` motion too; or all, which is `wipes` on an LCD and `sparks` elsewhere. */
export function mannerOf(state: GameState) {
  if (wantsLessMotion()) return 'fades'
  if (state.settings.effects === 'light') return 'light'
  return isLcd(state) ? 'wipes' : 'sparks'
}

/** The letters whose colours every theme has, in the order of a rainbow. */
export const RAINBOW = 'ZLOSIJT'

/** The colour that the well's light has at a level. */
export const tintOfLevel = (level: number) => 'IJTZLOS'[level % RAINBOW.length]!

/** A clear's worth, from 1 for a single to 4 for the best. */
export const weightOf = ({ lines, spin, perfect }: EventOf<'clear'>) =>
  perfect ? 4 : Math.min(4, lines + (spin === 'none' ? 0 : spin === 'full' ? 2 : 1))

/** At most three flashes a second. */
const FLASH_GAP_MS = 334

/** Says whether there may be a flash now. All that one moment of the game lights up is one flash. */
export function createFlashLimit() {
  let last = { at: -Infinity, moment: NaN }
  return (moment: number) => {
    const sinceMs = performance.now() - last.at
    if (sinceMs >= FLASH_GAP_MS) last = { at: performance.now(), moment }
    return last.moment === moment
  }
}
