import { vi } from 'vitest'

/** Stands in for Web Audio. `heard()` gives each sound since the last call, as its wave and pitches. */
export function fakeAudio() {
  const contexts = []
  const sounds = []
  const gains = []
  const connect = (next) => next

  class Context {
    state = 'running'
    constructor() {
      contexts.push(this)
    }
    get currentTime() {
      return performance.now() / 1000
    }
    close = async () => void (this.state = 'closed')
    resume = async () => void (this.state = 'running')
    createGain = () => ({
      connect,
      gain: { setValueAtTime: (gain) => gains.push(gain), exponentialRampToValueAtTime() {} },
    })
    createOscillator() {
      const pitches = []
      return {
        connect,
        frequency: { setValueAtTime: (hertz) => pitches.push(Math.round(hertz)) },
        start() {
          sounds.push(`${this.type} ${pitches}`)
        },
        stop() {},
      }
    }
  }
  vi.stubGlobal('AudioContext', Context)
  return { contexts, heard: () => sounds.splice(0), loudest: () => Math.max(...gains.splice(0)) }
}
