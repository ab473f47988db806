// @vitest-environment node
import { expect, test } from 'vitest'
import { CUE_NAMES } from '../../config/cues'
import { cuesFor, TUNES } from './cues'
import { SAMPLE_RATE, synthesize } from './synth'

/** Cues that begin together, as the device mixes them at full volume. */
function render(cues) {
  const mix = new Float32Array(2 * SAMPLE_RATE)
  for (const { name, pitch = 0 } of cues) {
    const [samples, rate] = [synthesize(TUNES[name]), 2 ** (pitch / 12)]
    for (let index = 0; index * rate < samples.length; index++) mix[index] += samples[Math.floor(index * rate)]
  }
  return mix
}

const peakOf = (samples) => samples.reduce((peak, level) => Math.max(peak, Math.abs(level)), 0)

/** In decibels, of the loudest fifth of a second, which is about what an ear sums over. */
function loudnessOf(samples) {
  const span = SAMPLE_RATE / 5
  let [energy, most] = [0, 0]
  samples.forEach((level, index) => {
    energy += level ** 2 - (samples[index - span] ?? 0) ** 2
    most = Math.max(most, energy)
  })
  return 10 * Math.log10(most / span)
}

const cuesOf = ({ spin = 'none', ...clear }) => [
  ...cuesFor({ type: 'lock', spin }, false),
  ...cuesFor({ type: 'clear', combo: 1, chain: 1, spin, ...clear }, false),
]
const named = (...names) => names.map((name) => ({ name }))

/** From the least to the greatest. */
const FEATS = [
  cuesOf({ lines: 1 }),
  cuesOf({ lines: 2 }),
  cuesOf({ lines: 3 }),
  cuesOf({ lines: 4 }),
  cuesOf({ lines: 4, backToBack: true, combo: 2 }),
  cuesOf({ lines: 4, backToBack: true, combo: 2, perfect: true }),
]

test('a greater feat is no quieter, and at most 3 dB louder than the one below it', () => {
  const levels = FEATS.map((cues) => loudnessOf(render(cues)))
  const steps = levels.slice(1).map((level, index) => level - levels[index])
  expect(steps.filter((step) => step < -0.1 || step > 3)).toEqual([])
  expect(levels.at(-1) - levels[0]).toBeLessThan(9)
})

test('no cue alone is more than 3 dB louder than four rows', () => {
  const most = loudnessOf(render(named('clear4'))) + 3
  expect(CUE_NAMES.filter((name) => loudnessOf(render(named(name))) > most)).toEqual([])
})

test.each([1, 2, 5, 12])('all that one lock can bring does not clip, in a combo of %i', (combo) => {
  const clear = cuesOf({ lines: 4, spin: 'full', backToBack: true, perfect: true, combo })
  const peak = peakOf(render([...clear, ...named('move', 'rotate', 'sent', 'levelUp', 'record', 'knockOut', 'won')]))
  expect(peak).toBeGreaterThan(0.3)
  expect(peak).toBeLessThan(0.95)
})

test('each cue begins and ends in silence, so it has no click', () => {
  const ends = CUE_NAMES.map((name) => synthesize(TUNES[name])).flatMap((samples) => [samples[0], samples.at(-1)])
  expect(peakOf(ends)).toBeLessThan(0.001)
})

test('a combo climbs in pitch, but not in loudness', () => {
  const combos = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11].map((combo) => cuesOf({ lines: 1, combo }))
  const pitches = combos.map((cues) => cues.find(({ name }) => name === 'combo').pitch)
  expect(pitches.filter((pitch, index) => pitch <= pitches[index - 1])).toEqual([])
  const levels = combos.map((cues) => loudnessOf(render(cues)))
  expect(Math.max(...levels) - Math.min(...levels)).toBeLessThan(3)
  expect(cuesOf({ lines: 1, combo: 99 }).at(-1).pitch).toBe(pitches.at(-1))
})
