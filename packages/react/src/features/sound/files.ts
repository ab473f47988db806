import { complain } from '../../base/complain'
import { CUE_NAMES, type CueName } from '../../config/cues'
import type { Sounds } from '../../config/own'

const MOST_MEGABYTES = 2
const MOST_SECONDS = 10

function refuse(reason: string): never {
  throw new Error(reason)
}

/** Stops at the limit, since an address may have no end. */
async function download(address: string) {
  const response = await fetch(address).catch(() =>
    refuse('it could not be fetched. A file of another site needs CORS, and a page on a disk needs a data: address'),
  )
  if (!response.ok) refuse(`the server answered ${response.status}`)
  const parts: Uint8Array<ArrayBuffer>[] = []
  const reader = response.body?.getReader()
  let bytes = 0
  for (let part; (part = (await reader?.read())?.value); parts.push(part)) {
    bytes += part.length
    if (bytes <= MOST_MEGABYTES * 1e6) continue
    void reader!.cancel()
    refuse(`it is larger than ${MOST_MEGABYTES} MB`)
  }
  return new Blob(parts).arrayBuffer()
}

async function load(address: string) {
  const bytes = await download(address)
  const buffer = await new OfflineAudioContext(1, 1, 44_100)
    .decodeAudioData(bytes)
    .catch(() => refuse('it is not a sound that this browser can play. Use MP3 or WAV'))
  return buffer.duration <= MOST_SECONDS ? buffer : refuse(`it is longer than ${MOST_SECONDS} seconds`)
}

export type SoundFiles = ReturnType<typeof createSoundFiles>

/** A host's files in place of our cues. */
export function createSoundFiles(sounds: Sounds = {}) {
  const arrived = new Map<string, AudioBuffer>()
  let hasAsked = false

  return {
    /** Fetches each file, once. */
    fetch() {
      if (hasAsked) return
      hasAsked = true
      const asked = new Set<string>()
      for (const [name, address] of Object.entries(sounds)) {
        const leaveOut = (reason: string) => complain(`The sound "${name}"`, address, reason)
        if (!CUE_NAMES.some((cue) => cue === name)) leaveOut(`the names are ${CUE_NAMES.join(', ')}`)
        else if (address === null || address === undefined || asked.has(address)) continue
        else if (typeof address !== 'string' || !address.trim()) leaveOut('it must be an address, or null for silence')
        else {
          asked.add(address)
          load(address).then(
            (buffer) => arrived.set(address, buffer),
            (error: Error) => leaveOut(error.message),
          )
        }
      }
    },

    /** Null is silence. Undefined leaves our own cue, as while a file is on its way. */
    bufferOf(name: CueName) {
      const address = sounds[name]
      return address === null ? null : arrived.get(address ?? '')
    },
  }
}
