import type { GameEvent } from '@blocks/core'
import { together, type Stop } from '../../base/signal'
import type { Runtime } from '../../hooks'
import { onRecord } from '../../runtime/moments'
import { openCanvas } from './canvas'
import { dropRows, onRowsGone, type Gone } from './clears'
import { holdResult } from './ending'
import { createLater } from './later'
import { createFlashLimit, isLcd, mannerOf, weightOf, type EventOf } from './manner'
import { openMarks } from './marks'
import { showWarnings } from './mood'
import { REPERTOIRES, type Repertoire } from './repertoire'

/** The well is knocked down by so many hundredths of its height, and springs back. */
const recoil = (depth: number): Keyframe[] =>
  [0, 1, -0.4, 0.15, 0].map((share, index) => ({
    transform: `translateY(${share * depth}%)`,
    offset: [0, 0.15, 0.45, 0.75, 1][index],
    easing: 'ease-out',
  }))
const RECOIL_MS = 360

/** Follows a seat, and starts each effect that is not an element of React's. Nothing depends on any of them. */
export function direct(runtime: Runtime, layer: HTMLElement, canvasElement: HTMLCanvasElement): Stop {
  const { on, store, router } = runtime
  const { getState } = store
  const well = layer.closest<HTMLElement>('.blocks-well') ?? layer
  const canvas = openCanvas(canvasElement, () => getState().snapshot.width)
  const marks = openMarks(layer, () => isLcd(getState()))
  const later = createLater()
  const mayFlash = createFlashLimit()
  // jsdom, where hosts run their tests, has neither animations nor a canvas.
  const canAnimate = !!well.animate
  let falling: Animation[] = []
  let releaseResult: Stop | undefined

  /** Draws what the player's settings and theme have for a moment, if they have anything. */
  function perform(pick: (repertoire: Repertoire) => ReturnType<Repertoire['record']>) {
    const repertoire = REPERTOIRES[mannerOf(getState())]
    if (!repertoire || !canAnimate) return
    later.add(() => {
      const drawings = pick(repertoire)
      if (drawings.length) canvas.show(...drawings)
    })
  }

  function land() {
    for (const fall of falling.splice(0)) fall.cancel()
  }

  function showClear(clear: EventOf<'clear'>) {
    const state = getState()
    const { rules } = state.game
    const manner = mannerOf(state)
    const flashes = mayFlash(clear.timeMs)
    // Rows that wait out a clear delay are lit by the stylesheet.
    if (rules.lineClearDelayMs) well.dataset.clears = manner === 'wipes' ? 'wiped' : flashes ? 'lit' : 'dim'
    else if (flashes && manner !== 'fades' && manner !== 'wipes') marks.showRows(clear, rules.width)
    const weight = weightOf(clear)
    if (manner === 'sparks' && (weight === 4 || clear.spin !== 'none')) {
      later.add(() => well.animate?.(recoil(0.3 * weight + (clear.backToBack ? 0.3 : 0)), RECOIL_MS))
    }
    if (flashes) perform((repertoire) => repertoire.clear(clear, rules))
  }

  function showGone(gone: Gone) {
    const state = getState()
    perform((repertoire) => repertoire.gone(gone))
    // With a delay of its own, the engine shows the fall.
    if (!canAnimate || mannerOf(state) === 'fades' || state.game.rules.lineGravityDelayMs) return
    const stack = well.querySelector('.blocks-stack')
    if (stack) falling = dropRows(stack, state.snapshot.rows, gone.clear.rows, isLcd(state))
  }

  function hear(event: GameEvent) {
    if (event.type === 'lock') {
      land()
      if (mannerOf(getState()) !== 'fades') marks.showLock(event)
      if (event.spin !== 'none' && mayFlash(event.timeMs)) perform((repertoire) => repertoire.spin(event))
    }
    if (event.type === 'clear') showClear(event)
    if (event.type === 'levelUp' && mayFlash(event.timeMs)) perform((repertoire) => repertoire.level(event.level))
    if (event.type === 'stageComplete') perform((repertoire) => repertoire.win(getState().game.rules))
    // A player who ends a game has asked for its result.
    if (event.type === 'gameOver' && event.reason !== 'ended' && canAnimate) {
      perform((repertoire) => repertoire.ending(getState()))
      releaseResult = holdResult(router.root()!, well)
    }
  }

  function stopAll() {
    land()
    marks.hide()
    later.cancel()
    canvas.sleep()
    releaseResult?.()
    releaseResult = undefined
  }

  return together(
    on(hear),
    onRowsGone(runtime, showGone),
    onRecord(runtime, () => perform((repertoire) => repertoire.record(getState().game.rules))),
    showWarnings(runtime, well),
    store.subscribe(({ game }, before) => game === before.game || stopAll()),
    stopAll,
    () => delete well.dataset.clears,
  )
}
