import { BlocksError } from '../errors'

export const damaged = (cause: string) => new BlocksError('replay-damaged', `The replay is damaged: ${cause}.`)

/** The error to throw when the engine has refused a value that came from a text. Any other error stays as it is. */
export function blameText(error: unknown): unknown {
  if (!(error instanceof BlocksError) || !error.code.startsWith('invalid-')) return error
  return damaged(error.message.replace(/\.$/, ''))
}

export const mismatch = (how: string) => new BlocksError('replay-mismatch', `The replay was played ${how}.`)

export const tooNew = () =>
  new BlocksError('replay-version', 'The replay was made by a newer version of Blocks; update to open it.')

export const tooLong = () =>
  new BlocksError(
    'replay-too-long',
    'A replay holds at most 1,000,000 inputs, 24 hours of play and 4 MB of text; with own shapes, 100,000 pieces and 500,000 falls.',
  )
