import { vi } from 'vitest'

/** Tells sounds apart: how long one is, and how often it swings up through zero. */
const signatureOf = (samples) =>
  `${samples.length} samples, ${samples.filter((level, index) => level >= 0 && samples[index - 1] < 0).length} waves`

/** Stands in for Web Audio. `heard()` gives each sound since the last call, as a text that only it has. */
export function fakeAudio() {
  const contexts = []
  const sounds = []
  const peaks = []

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
      start() {
        const { samples } = this.buffer
        sounds.push(signatureOf(samples))
        peaks.push(samples.reduce((peak, level) => Math.max(peak, level)) * this.output.gain.value)
      },
    })
  }
  vi.stubGlobal('AudioContext', Context)
  return { contexts, heard: () => sounds.splice(0), loudest: () => Math.max(...peaks.splice(0)) }
}
