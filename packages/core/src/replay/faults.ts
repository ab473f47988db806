import { BlocksError } from '../errors'

export const damaged = (cause: string) => new BlocksError('replay-damaged', `The replay is damaged: ${cause}.`)

/** For a text that holds a value which the engine refused. */
export const damagedBy = (refusal: BlocksError) => damaged(refusal.message.replace(/\.$/, ''))

export const tooNew = () =>
  new BlocksError('replay-version', 'The replay was made by a newer version of Blocks; update to open it.')

export const tooLong = () =>
  new BlocksError('replay-too-long', 'A replay holds at most 1,000,000 inputs, 24 hours of play and 4 MB of text.')
