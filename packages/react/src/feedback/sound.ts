import type { GameEvent } from '@blocks/core'

/** Notes that follow one another, in semitones from A4, and the seconds from each to the next. */
type Cue = readonly [notes: readonly number[], step: number, wave: OscillatorType, loudness: number]

const CUES = {
  move: [[-5], 0.02, 'triangle', 0.35],
  rotate: [[10], 0.02, 'sine', 0.35],
  hold: [[3, -2], 0.03, 'sine', 0.35],
  refused: [[-21], 0.03, 'triangle', 0.4],
  lock: [[-17, -24], 0.03, 'triangle', 0.9],
  levelUp: [[15, 19, 22, 27], 0.07, 'sine', 0.5],
  timeWarning: [[12, 7, 12, 7], 0.11, 'square', 0.15],
  stageComplete: [[3, 10, 7, 15, 19], 0.09, 'triangle', 0.7],
  won: [[3, 7, 10, 15, 10, 15, 19], 0.1, 'triangle', 0.7],
  lost: [[-2, -6, -9, -14], 0.16, 'triangle', 0.7],
} satisfies Record<string, Cue>

/** A clear climbs one note further for each row. */
const CLEAR_NOTES = [3, 7, 10, 15, 19, 22]

export function cuesFor(event: GameEvent, isWin: boolean): Cue[] {
  switch (event.type) {
    case 'spawn':
    case 'attack':
    case 'garbage':
      return []
    case 'move':
      return event.dx ? [CUES.move] : []
    case 'clear': {
      const clear: Cue = [CLEAR_NOTES.slice(0, event.lines + 1), 0.05, 'triangle', 0.7]
      return event.lines < 4 ? [clear] : [clear, CUES.levelUp]
    }
    case 'gameOver':
      return [isWin ? CUES.won : CUES.lost]
    default:
      return [CUES[event.type]]
  }
}

/** Plays cues. It makes no `AudioContext` until the first. */
export function createSpeaker() {
  let context: AudioContext | undefined
  const startedAt = new Map<Cue, number>()

  // A browser lets a context start only during an input, and refuses at other times.
  const wake = () => void (context?.state === 'suspended' && context.resume().catch(() => {}))

  function sound(audio: AudioContext, cue: Cue, volume: number) {
    const [notes, step, type, loudness] = cue
    const start = audio.currentTime
    const end = start + step * (notes.length + 1.5)
    // A slam is many moves at once, and would add up to a bang.
    if (start - (startedAt.get(cue) ?? -1) < 0.025) return
    if (Object.values<Cue>(CUES).includes(cue)) startedAt.set(cue, start)
    const oscillator = audio.createOscillator()
    const envelope = audio.createGain()
    oscillator.type = type
    notes.forEach((note, index) => {
      oscillator.frequency.setValueAtTime(440 * 2 ** (note / 12), start + index * step)
      envelope.gain.setValueAtTime(0.3 * loudness * volume, start + index * step)
    })
    envelope.gain.exponentialRampToValueAtTime(0.0001, end)
    oscillator.connect(envelope).connect(audio.destination)
    oscillator.start(start)
    oscillator.stop(end)
  }

  return {
    wake,
    /** `volume` is from 0 to 1. */
    play(cues: Cue[], volume: number) {
      try {
        for (const cue of cues) sound((context ??= new AudioContext()), cue, volume)
        if (cues.length) wake()
      } catch {
        // A frame or a policy may forbid audio.
      }
    },
    /** Stops what is sounding, and gives the device back. */
    silence() {
      context?.close().catch(() => {})
      context = undefined
      startedAt.clear()
    },
  }
}
