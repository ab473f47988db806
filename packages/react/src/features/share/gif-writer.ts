import { GifWriter } from 'omggif'
import { createPalette, UNCHANGED } from './palette'
import type { Look } from './theme-colors'

interface Patch {
  left: number
  top: number
  width: number
  height: number
  indexes: Uint8Array
}

/** The smallest box around the pixels that differ, or null if none does. */
function changedBox(now: Uint32Array, before: Uint32Array | undefined, width: number) {
  let [left, right, top, bottom] = [width, -1, -1, -1]
  for (let at = 0; at < now.length; at++) {
    if (now[at] === before?.[at]) continue
    const x = at % width
    left = Math.min(left, x)
    right = Math.max(right, x)
    bottom = (at - x) / width
    if (top < 0) top = bottom
  }
  return top < 0 ? null : { left, top, width: right - left + 1, height: bottom - top + 1 }
}

/** Records a canvas as a looping GIF. Each frame holds only what changed, which is what keeps a whole game small. */
export function createGifWriter(canvas: HTMLCanvasElement, look: Look) {
  const { width, height } = canvas
  const palette = createPalette(look)
  // One frame at a time goes through this. LZW can take twelve bits for a pixel.
  const buffer = new Uint8Array(2 * width * height + 1024)
  const writer = new GifWriter(buffer, width, height, { loop: 0, palette: palette.table })
  const parts: Uint8Array<ArrayBuffer>[] = []
  let shown: Uint32Array | undefined
  let waiting: (Patch & { sinceMs: number }) | undefined

  function flush(length: number) {
    parts.push(buffer.slice(0, length))
    writer.setOutputBufferPosition(0)
  }

  /** A frame is written with its length, so only once the next has come. */
  function writeWaiting(untilMs: number) {
    if (!waiting) return
    const { left, top, width, height, indexes, sinceMs } = waiting
    const options = { delay: Math.round((untilMs - sinceMs) / 10), transparent: UNCHANGED, disposal: 1 }
    flush(writer.addFrame(left, top, width, height, indexes as unknown as number[], options))
  }

  return {
    /** Takes the canvas as it is, to be shown from this time on. */
    add(timeMs: number) {
      const { data } = canvas.getContext('2d')!.getImageData(0, 0, width, height)
      const pixels = new Uint32Array(data.buffer)
      const box = changedBox(pixels, shown, width)
      if (!box) return
      const indexes = new Uint8Array(box.width * box.height).fill(UNCHANGED)
      for (let index = 0; index < indexes.length; index++) {
        const at = (box.top + Math.floor(index / box.width)) * width + box.left + (index % box.width)
        if (pixels[at] === shown?.[at]) continue
        indexes[index] = palette.indexOf((data[4 * at]! << 16) | (data[4 * at + 1]! << 8) | data[4 * at + 2]!)
      }
      writeWaiting(timeMs)
      waiting = { ...box, indexes, sinceMs: timeMs }
      shown = pixels
    },

    finish(timeMs: number) {
      writeWaiting(timeMs)
      flush(writer.end())
      return new Blob(parts, { type: 'image/gif' })
    },
  }
}
