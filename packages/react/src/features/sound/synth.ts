/** Each wave's level, from -1 to 1, at a point of its period from 0 to 1. */
const WAVES = {
  sine: (phase: number) => Math.sin(2 * Math.PI * phase),
  triangle: (phase: number) => 4 * Math.abs(((phase + 0.75) % 1) - 0.5) - 1,
  // With rounded edges, which is softer on the ear.
  square: (phase: number) => Math.tanh(6 * Math.sin(2 * Math.PI * phase)),
}

/**
 * Notes that follow one another, in semitones from A4, and the seconds from each to the next. A tune that comes with
 * others may `wait` some seconds, so that they are heard as a phrase and do not add up to a bang.
 */
export type Tune = readonly [
  notes: readonly number[],
  step: number,
  wave: keyof typeof WAVES,
  loudness: number,
  wait?: number,
]

/** Plenty for the highest note, and half the work of a device's own rate. */
export const SAMPLE_RATE = 24_000

const PEAK = 0.3
const SILENT = 0.0001
/** The last note dies away over this many steps. */
const TAIL_STEPS = 2.5

/** A tune as samples. */
export function synthesize([notes, step, wave, loudness, wait = 0]: Tune) {
  const perNote = Math.round(step * SAMPLE_RATE)
  const tailStart = perNote * (notes.length - 1)
  const silence = Math.round(wait * SAMPLE_RATE)
  const whole = new Float32Array(silence + tailStart + Math.round(perNote * TAIL_STEPS))
  const samples = whole.subarray(silence)
  const strides = notes.map((note) => (440 * 2 ** (note / 12)) / SAMPLE_RATE)
  const levelAt = WAVES[wave]
  let gain = PEAK * loudness
  const decay = (SILENT / gain) ** (1 / (samples.length - tailStart))
  let phase = 0
  for (let index = 0; index < samples.length; index++) {
    samples[index] = gain * levelAt(phase)
    phase = (phase + strides[Math.min(Math.floor(index / perNote), notes.length - 1)]!) % 1
    if (index >= tailStart) gain *= decay
  }
  return whole
}
