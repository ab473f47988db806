import type { Snapshot } from '@blocks/core'
import type { Playback } from '@blocks/core/replay'
import type { Stop } from '../../base/signal'
import { workInSlices } from '../../base/slices'
import { createCard, type Panel } from './card'
import { createGifWriter } from './gif-writer'
import type { Look } from './theme-colors'

/** Twenty frames a second. */
const FRAME_MS = 50
/** The last frame stays this much longer, so that the eye finds where the loop ends. */
const REST_MS = 1000
const CELL_PX = 16

export interface GifOrder {
  seats: readonly Playback[]
  fromMs: number
  toMs: number
  look: Look
  panelsOf(snapshots: readonly Snapshot[], timeMs: number): Panel[]
  /** From 0 to 1. */
  onProgress(done: number): void
  onDone(gif: Blob): void
  onFailure(): void
}

/** Parts of a snapshot that did not change keep their identity, so a frame with nothing new is never painted. */
const shownOf = ({ rows, active, hold, next, score, over }: Snapshot) => [rows, active, hold, next, score, over]

/** Makes a looping GIF of a stretch of a replay, a few milliseconds at a time. Returns what cancels it. */
export function makeGif({ seats, fromMs, toMs, look, panelsOf, onProgress, onDone, onFailure }: GifOrder): Stop {
  const canvas = document.createElement('canvas')
  const paint = createCard(canvas, { rules: seats[0]!.rules, look, cellSize: CELL_PX })
  const heads = seats.map((seat) => seat.playFrom(fromMs))
  let writer: ReturnType<typeof createGifWriter> | undefined
  let shown: unknown[] = []
  let frame = 0

  function addFrame() {
    const timeMs = Math.min(fromMs + frame * FRAME_MS, toMs)
    for (const head of heads) head.advance(Math.max(0, timeMs - head.timeMs()))
    const snapshots = heads.map(({ game }) => game.snapshot())
    const now = [Math.floor(timeMs / 1000), ...snapshots.flatMap(shownOf)]
    if (now.some((part, index) => part !== shown[index])) {
      paint(panelsOf(snapshots, timeMs))
      writer ??= createGifWriter(canvas, look)
      writer.add(frame * FRAME_MS)
    }
    shown = now
    frame++
    onProgress((timeMs - fromMs) / Math.max(1, toMs - fromMs))
    if (timeMs === toMs) onDone(writer!.finish(frame * FRAME_MS + REST_MS))
    return timeMs < toMs
  }

  return workInSlices(() => {
    try {
      return addFrame()
    } catch {
      // A browser that is short of memory, or guards against fingerprinting, may refuse to give a canvas's pixels.
      onFailure()
      return false
    }
  })
}
