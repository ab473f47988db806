import { BlocksError, type Snapshot } from '@blocks/core'
import { restoreGame } from '@blocks/core/replay'
import { codeOf } from '../../base/http'
import { idOf } from '../../storage/entries'
import type { Receipt } from './api'
import type { Ask } from './caller'
import type { Judgement, Run } from './run'

/** These say that the server is set up wrongly, and nothing of the result. */
const NOT_ABOUT_THE_RUN = ['origin-refused', 'not-found']

type Figures = Pick<Snapshot, 'score' | 'lines' | 'timeMs'>

/** The verdict on a game that the server has not taken. */
export function refused(runId: string, reason: string, { score, lines, timeMs }: Figures, replay: string | null) {
  const verdict = { counted: false, reason, score, lines, timeMs, rank: null, runId, reward: null }
  return { verdict, gameId: replay ? idOf(replay) : undefined, isLeftOpen: true } satisfies Judgement
}

function figuresOf(replay: string): Figures {
  try {
    return restoreGame(replay).snapshot()
  } catch (error) {
    if (error instanceof BlocksError) return { score: 0, lines: 0, timeMs: 0 }
    throw error
  }
}

/** The code of a refusal that asking again would not change. Any other error is thrown on. */
function finalCodeOf(error: unknown, isGuest: boolean) {
  const code = codeOf(error)
  // A site gives its user a new token, but a guest whose token is refused is gone for good.
  if (!code || NOT_ABOUT_THE_RUN.includes(code) || (code === 'bad-token' && !isGuest)) throw error
  return code
}

/** Sends a finished game. Throws if it must be kept, and sent again later. */
export async function sendResult(ask: Ask, id: string, replay: string, isGuest: boolean): Promise<Judgement> {
  try {
    const { score, lines, timeMs, rank, ...receipt } = await ask<Receipt>('POST', `runs/${id}`, { replay })
    const counted = rank !== null
    const reason = counted ? null : (receipt.reason ?? 'late')
    const verdict = { counted, reason, score, lines, timeMs, rank, runId: id, reward: receipt.reward ?? null }
    return { verdict, gameId: idOf(replay), rewardNote: receipt.rewardNote ?? undefined }
  } catch (error) {
    const code = finalCodeOf(error, isGuest)
    return refused(id, code === 'run-expired' ? 'late' : code, figuresOf(replay), replay)
  }
}

/** Tells the server that a run will have no result. Throws if it must be told again later. */
export async function giveUp(ask: Ask, { id }: Run, isGuest: boolean) {
  await ask('DELETE', `runs/${id}`).catch((error: unknown) => finalCodeOf(error, isGuest))
}
