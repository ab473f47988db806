import type { Rules } from '@blocks/core'
import { together, type Stop } from '../../base/signal'
import type { Runtime } from '../../hooks'
import { spinLabel } from '../../parts/speech/sentences'
import { onRecord } from '../../runtime/moments'
import { tintOfLevel, type EventOf } from './manner'
import type { EffectWords } from './words'

/** Something to call out. */
export interface Feat {
  readonly lines: readonly Line[]
  /** The letter whose colour it has. */
  readonly tint?: string
  readonly isBig: boolean
  /** It joins what the same moment has called out already. */
  readonly isExtra?: boolean
}

export interface Line {
  readonly text: string
  readonly look?: 'headline' | 'lead' | 'perfect' | 'badge' | 'stamp'
  /** How far a run has come, which it grows with. */
  readonly count?: number
}

const paysFor = (spin: EventOf<'clear'>['spin'], { scoring }: Rules) =>
  spin !== 'none' && (spin === 'full' ? scoring.fullSpin : scoring.miniSpin).length > 0

/** Every mode reports combos and the like, but only those that pay for one name it. `run` counts back-to-backs. */
function featOf(clear: EventOf<'clear'>, run: number, rules: Rules, words: EffectWords): Feat {
  const { lines, spin, backToBack, combo, chain, perfect } = clear
  const { scoring } = rules
  const rows = lines > 5 ? words('clearMany', { count: lines }) : words(`clear${lines as 1 | 2 | 3 | 4 | 5}`)
  const isSpin = spin !== 'none' && paysFor(spin, rules)
  const inARow = words('backToBack') + (run > 1 ? ` ×${words.number(run)}` : '')
  const isPerfect = perfect && scoring.perfect.length > 0
  const look = isPerfect ? 'lead' : 'headline'
  const all: (Line | false)[] = [
    isSpin && { text: words(spinLabel(spin)), look },
    (lines > 1 || isSpin) && { text: rows, look },
    isPerfect && { text: words('perfect'), look: 'perfect' },
    chain > 1 && { text: words('chain', { count: chain }), count: chain },
    backToBack && scoring.backToBackPercent > 100 && { text: inARow, look: 'badge' },
    chain === 1 && combo > 1 && scoring.combo > 0 && { text: words('combo', { count: combo }), count: combo },
  ]
  return { lines: all.filter((line) => line !== false), isBig: lines >= 4 || perfect || isSpin }
}

/** Hears all that a seat has to call out. */
export function onFeat(runtime: Runtime, words: EffectWords, listener: (feat: Feat) => void): Stop {
  const { on, store, session } = runtime
  // Of a game that is joined in the middle of a run, the count is not known.
  const runSoFar = () => (store.getState().snapshot.backToBack ? NaN : 0)
  let run = runSoFar()
  let tint: string | undefined

  const announce = (text: string, tint: string) =>
    listener({ lines: [{ text, look: 'headline' }], tint, isBig: true, isExtra: true })

  return together(
    store.subscribe(({ game }, before) => game === before.game || (run = runSoFar())),
    onRecord(runtime, () => announce(words('recordPassed'), 'O')),
    on((event) => {
      const { rules } = store.getState().game
      if (event.type === 'lock') {
        tint = event.kind
        if (event.spin === 'none' || !paysFor(event.spin, rules)) return
        listener({ lines: [{ text: words(spinLabel(event.spin)), look: 'headline' }], tint, isBig: false })
      }
      if (event.type === 'clear') {
        if (event.chain === 1) run = event.backToBack ? run + 1 : 0
        const feat = featOf(event, run, rules, words)
        if (feat.lines.length) listener({ ...feat, tint })
      }
      if (event.type === 'levelUp') {
        const name = words(rules.stages ? 'stage' : 'level')
        announce(`${name} ${words.number(event.level)}`, tintOfLevel(event.level))
      }
      if (event.type === 'gameOver' && event.reason.endsWith('-out') && session.seats.length > 1) {
        listener({ lines: [{ text: words('knockOut'), look: 'stamp' }], isBig: true })
      }
    }),
  )
}
