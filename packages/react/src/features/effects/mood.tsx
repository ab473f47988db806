// What stays for as long as the game stands so: the light of its level, a warning, and the grey of a loss.
import { together, type Stop } from '../../base/signal'
import { whileTrue } from '../../base/store'
import { isWin } from '../../config/modes'
import { useGameState, type Runtime } from '../../hooks'
import type { ViewProps } from '../../runtime/feature'
import { isInDanger } from '../../runtime/moments'
import type { GameState } from '../../runtime/store'
import { tintOfLevel } from './manner'

/** Each level after the first lights the well from below, in another colour. */
export function Light({ runtime }: ViewProps) {
  const level = useGameState(runtime, ({ snapshot, game }) => snapshot.level > game.rules.startLevel && snapshot.level)
  return level && <i key={level} className="blocks-light" data-tint={tintOfLevel(level)} />
}

const isLost = ({ game, snapshot }: GameState) =>
  !!snapshot.over && snapshot.over.reason !== 'ended' && !isWin(game.rules, snapshot)

/** Comes down over a stack that has lost, and takes its colour. */
export function Curtain({ runtime }: ViewProps) {
  return useGameState(runtime, isLost) && <i className="blocks-curtain" />
}

const LAST_SECONDS_MS = 10_000

const isTimeShort = ({ snapshot: { phase, timeLeftMs } }: GameState) =>
  phase !== 'stage-complete' && (timeLeftMs ?? Infinity) <= LAST_SECONDS_MS

/** Has the well's edge warn of a high stack, and of the last seconds. */
export function showWarnings({ store }: Runtime, well: HTMLElement): Stop {
  const warn = (attribute: string, holds: (state: GameState) => boolean) =>
    whileTrue(
      store,
      (state) => state.snapshot.status === 'playing' && holds(state),
      () => {
        well.toggleAttribute(attribute, true)
        return () => well.removeAttribute(attribute)
      },
    )
  return together(warn('data-high', isInDanger), warn('data-late', isTimeShort))
}
