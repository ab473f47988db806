import type { Look } from './theme-colors'

/** A GIF's table has a power of two of colours. The last stands for "as in the frame before". */
const SIZE = 64
export const UNCHANGED = SIZE - 1
/** The shades between the ink and the background, for the edges of letters. */
const SHADES = [1, 0.8, 0.6, 0.4, 0.2]

const channels = (rgb: number) => [rgb >> 16, (rgb >> 8) & 255, rgb & 255]

/** The colours that a card can hold, as 0xRRGGBB, and the nearest of them to any pixel. */
export function createPalette({ colors, ink }: Look) {
  const context = document.createElement('canvas').getContext('2d', { willReadFrequently: true })!
  function sample(color: string, opacity = 1) {
    for (const [fillStyle, globalAlpha] of [
      ['#fff', 1],
      [colors.background, 1],
      [color, opacity],
    ] as const) {
      Object.assign(context, { fillStyle, globalAlpha }).fillRect(0, 0, 1, 1)
    }
    const [red, green, blue] = context.getImageData(0, 0, 1, 1).data
    return (red! << 16) | (green! << 8) | blue!
  }
  const used = [...Object.values(colors).map((color) => sample(color!)), ...SHADES.map((shade) => sample(ink, shade))]
  const nearest = new Map<number, number>()

  function findNearest(rgb: number) {
    const wanted = channels(rgb)
    const distances = used.map((other) => Math.hypot(...channels(other).map((value, at) => value - wanted[at]!)))
    const index = distances.indexOf(Math.min(...distances))
    nearest.set(rgb, index)
    return index
  }

  return {
    table: Array.from({ length: SIZE }, (_, index) => used[index] ?? 0),
    indexOf: (rgb: number) => nearest.get(rgb) ?? findNearest(rgb),
  }
}
