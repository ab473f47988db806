import type { Cell } from '@blocks/core'
import type { Drawing } from './canvas'
import { RAINBOW } from './manner'

/** A chip of colour that is thrown. Places are in cells, and speeds in cells a second. */
interface Spark extends Cell {
  readonly tint: string
  readonly size: number
  readonly dx: number
  readonly dy: number
  readonly waitsMs: number
  readonly livesMs: number
}

interface Air {
  readonly gravity: number
  /** The share of its speed that a spark loses in a second, as a rate. */
  readonly drag: number
  /** A spark that is part of a cell is seen in its place while it waits. */
  readonly showsWaiting?: boolean
  /** Turns them like paper. */
  readonly flutters?: boolean
}

const between = (least: number, most: number) => least + Math.random() * (most - least)
const times = <T>(count: number, make: (index: number) => T) => Array.from({ length: count }, (_, index) => make(index))
const anyOf = (tints: string) => tints[Math.floor(between(0, tints.length))]!

function thrown(sparks: readonly Spark[], { gravity, drag, showsWaiting, flutters }: Air): Drawing {
  return {
    lastsMs: Math.max(0, ...sparks.map(({ waitsMs, livesMs }) => waitsMs + livesMs)),
    draw({ pen, colorOf }, ageMs) {
      // One path for each colour costs far less than one for each spark.
      const paths = new Map<string, Path2D>()
      for (const { x, y, tint, size, dx, dy, waitsMs, livesMs } of sparks) {
        const ms = Math.max(0, ageMs - waitsMs)
        if (ms >= livesMs || (!ms && !showsWaiting)) continue
        const seconds = ms / 1000
        const flown = (1 - Math.exp(-drag * seconds)) / drag
        const [atX, atY] = [x + dx * flown, y + dy * flown - (gravity * (seconds - flown)) / drag]
        const reach = size * Math.SQRT1_2 * (1 - (ms / livesMs) ** (flutters ? 4 : 1.5))
        const angle = Math.PI / 4 + dx * seconds * 1.5
        const [cos, sin] = [reach * Math.cos(angle), reach * Math.sin(angle)]
        const squash = flutters ? Math.cos(seconds * 11 + dy) : 1
        const path = paths.get(tint) ?? paths.set(tint, new Path2D()).get(tint)!
        path.moveTo(atX + cos, atY + sin * squash)
        path.lineTo(atX - sin, atY + cos * squash)
        path.lineTo(atX - cos, atY - sin * squash)
        path.lineTo(atX + sin, atY - cos * squash)
      }
      for (const [tint, path] of paths) {
        pen.fillStyle = colorOf(tint)
        pen.fill(path)
      }
    },
  }
}

export interface TintedCell extends Cell {
  readonly tint: string
}

/** Above this many cells each is one spark, and not four. */
const MOST_QUARTERED = 60

/** Cells break, in a wave that spreads from a column. The greater the `weight`, from 1 to 4, the further they fly. */
export function shatter(cells: readonly TintedCell[], from: number, weight: number): Drawing {
  const middles = cells.length > MOST_QUARTERED ? [0.5] : [0.25, 0.75]
  const force = 2 + weight * 2.6
  const sparks = cells.flatMap(({ x, y, tint }) =>
    middles.flatMap((across) =>
      middles.map((up) => ({
        x: x + across,
        y: y + up,
        tint,
        size: 0.92 / middles.length,
        dx: force * (between(-0.45, 0.45) + (x - from) * 0.03),
        dy: force * between(0.2, 1.7) ** 1.5,
        waitsMs: Math.min(90, Math.abs(x - from) * 11),
        livesMs: between(0.45, 1) * (330 + weight * 150),
      })),
    ),
  )
  return thrown(sparks, { gravity: 34, drag: 1.6, showsWaiting: true })
}

/** A ball of sparks. */
export function burst(at: Cell, tints: string, waitsMs = 0): Drawing {
  const count = 42
  const sparks = times(count, (index) => {
    const [angle, speed] = [(2 * Math.PI * index) / count, [17, 12, 7][index % 3]! * between(0.9, 1.1)]
    const [dx, dy] = [speed * Math.cos(angle), speed * Math.sin(angle)]
    return { ...at, tint: anyOf(tints), size: between(0.25, 0.42), dx, dy, waitsMs, livesMs: between(500, 750) }
  })
  return thrown(sparks, { gravity: 9, drag: 4.5 })
}

/** Bursts all over the well, one after another. */
export const fireworks = (width: number, height: number) =>
  times(5, (index) => {
    const at = { x: width * [0.5, 0.22, 0.78, 0.3, 0.72][index]!, y: height * [0.3, 0.5, 0.42, 0.2, 0.8][index]! }
    return burst(at, RAINBOW.slice(index, index + 2), 60 + index * 150)
  })

/** Paper that is shot up from both corners of the floor. */
export function confetti(width: number, height: number, tints = RAINBOW): Drawing {
  const sparks = times(80, (index) => ({
    x: index % 2 ? width : 0,
    y: 0,
    tint: anyOf(tints),
    size: between(0.25, 0.42),
    dx: width * between(0.15, 1.9) * (index % 2 ? -1 : 1),
    dy: height * between(1.2, 3.1),
    waitsMs: between(0, 180),
    livesMs: between(900, 1400),
  }))
  return thrown(sparks, { gravity: 15, drag: 3.2, flutters: true })
}

/** Crumbs fall off a stack, from the top down. */
export function crumble(cells: readonly TintedCell[], height: number, withinMs: number): Drawing {
  const sparks = cells.map(({ x, y, tint }) => ({
    x: x + 0.5,
    y: y + 0.5,
    tint,
    size: between(0.45, 0.8),
    dx: between(-2.5, 2.5),
    dy: between(0, 5),
    waitsMs: Math.max(0, 1 - y / height) * withinMs,
    livesMs: between(300, 480),
  }))
  return thrown(sparks, { gravity: 70, drag: 1 })
}
