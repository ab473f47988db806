import type { SoloDriver } from '../../runtime/solo'
import { BOT } from '../../runtime/driver'

/** The bot, on games of its own, until a visitor takes over. No subscriber follows them, so nothing is stored or told. */
export const autoplayer: SoloDriver = {
  ...BOT,
  policy: ({ clock }) => ({ keepsTime: clock }),
  sit(solo) {
    solo.play(solo.terms().setup.game ?? solo.deal())
    return solo.session.offer('takeOver', () => solo.drive())
  },
}
