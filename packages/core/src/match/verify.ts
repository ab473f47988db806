import { codeOf, RECEIVE } from '../game/input-log'
import { setupCheckFor, type VerifyOptions } from '../replay/verify'
import { auditRound, unsentGarbage } from './audit'
import { readHeader } from './header'
import { playLocal, readLocal } from './restore'
import type { MatchSnapshot } from './types'

/**
 * Plays a local match or an online round through, and returns its last snapshot, whose `status` says whether it was
 * over. Throws `replay-mismatch` for other rules, another seed, or garbage that is not what the attacks sent.
 */
export function verifyMatch(text: string, options: VerifyOptions): MatchSnapshot {
  const checkSetup = setupCheckFor(options, 'verifyMatch')
  const header = readHeader(text)
  checkSetup(header.setup)
  if (header.kind === 'online') return auditRound(header).result

  const replay = readLocal(header)
  // The match delivers its own garbage again as it is played, so any that is in the text came from outside.
  const added = replay.inputs.findIndex((input) => codeOf(input) === RECEIVE)
  if (added >= 0) throw unsentGarbage(replay.seats[added]!)
  return playLocal(header, replay).match.snapshot()
}
