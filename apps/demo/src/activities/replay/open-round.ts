import { openMatch } from '@blocks/core/match'
import { faultOf, type ReplayFault } from '../../link/read-replay'

function faultIn(text: string): ReplayFault | undefined {
  try {
    openMatch(text)
  } catch (error) {
    return faultOf(error)
  }
}

/** The fragment of the address that shows the round in this text, or why there is none. */
export function readRound(pasted: string): { fragment: string } | ReplayFault {
  // The words around it stay out of the address, unless the round is so broken up that it needs all of them.
  const [inOnePiece] = /blocksmatch\d+-[\w-]+/.exec(pasted) ?? []
  if (inOnePiece && !faultIn(inOnePiece)) return { fragment: `match=${inOnePiece}` }
  return faultIn(pasted) ?? { fragment: `match=${encodeURIComponent(pasted.replace(/[^!-~]+/g, ' '))}` }
}
