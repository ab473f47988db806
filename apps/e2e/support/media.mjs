// Pictures and sounds as a host would have them, made here.

export const svg = (inside, width = 32, height = width) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">${inside}</svg>`

export const disc = (color) => svg(`<circle cx="16" cy="16" r="15" fill="${color}"/>`)

export const LOGO = svg(
  `<rect width="480" height="160" rx="80" fill="#ffd98a"/>
  <text x="240" y="108" font-family="serif" font-size="88" font-weight="700" text-anchor="middle" fill="#6b2d1f">Bakery</text>`,
  480,
  160,
)

const RATE = 8000

/** A WAV file of one tone. */
export function tone(seconds) {
  const samples = Uint8Array.from({ length: seconds * RATE }, (_, index) => 128 + 40 * Math.sin(index / 4))
  const head = Buffer.from('RIFF....WAVEfmt ....................data....')
  const numbers = { 4: 36 + samples.length, 16: 16, 20: 0x10001, 24: RATE, 28: RATE, 32: 0x80001, 40: samples.length }
  for (const [offset, number] of Object.entries(numbers)) head.writeUInt32LE(number, Number(offset))
  return Buffer.concat([head, samples])
}

/** Runs in the page, before it. Lists in `heard` the length of each sound that starts, and in `tracks` its music. */
export function listenIn() {
  Object.assign(window, { heard: [], tracks: [] })
  const { start } = AudioBufferSourceNode.prototype
  AudioBufferSourceNode.prototype.start = function () {
    window.heard.push(Number(this.buffer.duration.toFixed(2)))
    start.call(this)
  }
  const { play } = HTMLMediaElement.prototype
  HTMLMediaElement.prototype.play = function () {
    if (!window.tracks.includes(this)) window.tracks.push(this)
    return play.call(this)
  }
}
