import { createDeferral } from '../../base/defer'
import type { CueName } from '../../config/cues'
import { TUNES, type Cue } from './cues'
import type { SoundFiles } from './files'
import { SAMPLE_RATE, synthesize } from './synth'

/** A slam is many moves at once, and would add up to a bang. So a cue sounds only once in this many seconds. */
const LEAST_GAP = 0.025

/** The audio device. Each cue is synthesized once, when it is first played. */
function openDevice(files?: SoundFiles) {
  const context = new AudioContext()
  const output = context.createGain()
  output.connect(context.destination)
  const recordings = new Map<CueName, AudioBuffer>()
  const startedAt = new Map<CueName, number>()
  /** A host's file may be long, so each cuts off its last playing, and a pause cuts off all. */
  const hostsSources = new Map<CueName, AudioBufferSourceNode>()
  let outputVolume = 1

  function record(name: CueName) {
    const samples = synthesize(TUNES[name])
    const recording = context.createBuffer(1, samples.length, SAMPLE_RATE)
    recording.copyToChannel(samples, 0)
    recordings.set(name, recording)
    return recording
  }

  return {
    play({ name, pitch }: Cue, volume: number) {
      const file = files?.bufferOf(name)
      const now = context.currentTime
      if (file === null || now - (startedAt.get(name) ?? -1) < LEAST_GAP) return
      startedAt.set(name, now)
      if (volume !== outputVolume) output.gain.value = outputVolume = volume
      const source = context.createBufferSource()
      source.buffer = file ?? recordings.get(name) ?? record(name)
      if (pitch) source.playbackRate.value = 2 ** (pitch / 12)
      source.connect(output)
      source.start()
      if (!file) return
      hostsSources.get(name)?.stop()
      hostsSources.set(name, source)
    },
    hasPlayed: ({ name }: Cue) => startedAt.has(name),
    cutOff: () => hostsSources.forEach((source) => source.stop()),
    /** It is `suspended` until an input, or `interrupted` on iOS after a call. A browser refuses at other times. */
    wake: () => void (context.state !== 'running' && context.resume().catch(() => {})),
    close: () => void context.close().catch(() => {}),
  }
}

/** Plays cues. Opening the device and synthesizing a cue are slow, so each waits until the frame is drawn. */
export function createSpeaker(files?: SoundFiles) {
  let device: ReturnType<typeof openDevice> | undefined
  let waiting: Cue[] = []
  let volume = 1
  let isHushed = false

  function playWaiting() {
    const cues = waiting.splice(0)
    try {
      device ??= openDevice(files)
      for (const cue of cues) device.play(cue, volume)
      device.wake()
    } catch {
      // A frame or a policy may forbid audio.
    }
  }

  const opening = createDeferral(playWaiting)

  return {
    wake: () => device?.wake(),
    /** `loudness` is from 0 to 1. */
    play(cues: Cue[], loudness: number) {
      if (!cues.length || isHushed) return
      volume = loudness
      waiting.push(...cues)
      if (device && cues.every(device.hasPlayed)) playWaiting()
      else opening.request()
    },
    /** Keeps quiet until the function that it returns is called. */
    hush() {
      isHushed = true
      device?.cutOff()
      return () => void (isHushed = false)
    },
    /** Stops what is sounding, and gives the device back. */
    silence() {
      opening.cancel()
      device?.close()
      device = undefined
      waiting = []
    },
  }
}
