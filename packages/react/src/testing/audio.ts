import { vi } from 'vitest'

/** Tells sounds apart: how long one is, and how often it swings up through zero. */
const signatureOf = (samples) =>
  `${samples.length} samples, ${samples.filter((level, index) => level >= 0 && samples[index - 1] < 0).length} waves`

/** Stands in for Web Audio. `heard()` gives each sound since the last call, as a text that only it has. */
export function fakeAudio() {
  const contexts = []
  const sounds = []
  const peaks = []
  const sounding = new Set<{ buffer }>()

  class Context {
    state = 'running'
    buffers = 0
    constructor() {
      contexts.push(this)
    }
    get currentTime() {
      return performance.now() / 1000
    }
    close = async () => void (this.state = 'closed')
    resume = async () => void (this.state = 'running')
    createGain = () => ({ connect() {}, gain: { value: 1 } })
    createBuffer() {
      this.buffers++
      return {
        copyToChannel(samples) {
          this.samples = samples
        },
      }
    }
    createBufferSource = () => ({
      playbackRate: { value: 1 },
      connect(output) {
        this.output = output
      },
      stop() {
        sounding.delete(this)
      },
      start() {
        const { samples, text } = this.buffer
        if (text) return void (sounding.add(this), sounds.push(text))
        sounds.push(signatureOf(samples))
        peaks.push(samples.reduce((peak, level) => Math.max(peak, level)) * this.output.gain.value)
      },
    })
  }
  /** A host's file is a text such as `sound of 2 s`, and is heard as that text. */
  class Decoder {
    async decodeAudioData(bytes) {
      const [text, seconds] = /^sound of (\d+) s$/.exec(new TextDecoder().decode(bytes))
      return { text, duration: Number(seconds) }
    }
  }
  vi.stubGlobal('AudioContext', Context)
  vi.stubGlobal('OfflineAudioContext', Decoder)
  return {
    sounding: () => [...sounding].map(({ buffer }) => buffer.text),
    contexts,
    heard: () => sounds.splice(0),
    loudest: () => Math.max(...peaks.splice(0)),
  }
}

/** Stands in for `Audio`. */
export function fakeMusic() {
  const tracks = []
  class Track {
    paused = true
    constructor(public src) {
      tracks.push(this)
    }
    play = async () => void (this.paused = false)
    pause = () => (this.paused = true)
    load = this.pause
    removeAttribute() {}
  }
  vi.stubGlobal('Audio', Track)
  return { tracks, isPlaying: () => tracks.some(({ paused }) => !paused) }
}
