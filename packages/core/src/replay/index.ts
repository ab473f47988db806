export { encodeReplay } from './encode'
export { openReplay, type Playback } from './playback'
export { restoreGame } from './restore'
export { verifyReplay, type VerifyOptions } from './verify'
