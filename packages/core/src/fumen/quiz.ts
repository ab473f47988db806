// A quiz is a comment that names the pieces: `#Q=[hold](current)next`. Words may follow it.

const HEAD = /^#Q=\s*\[\s*([IOTSZLJ]?)\s*\]\s*\(\s*([IOTSZLJ]?)\s*\)/i
/** The next pieces: capitals spaced out up to the end, or a whole word of their letters, or the capitals that start one. */
const NEXT = /^[IOTSZLJ\s]*(?=;|$)|^[IOTSZLJiotszlj]+(?![A-Za-z])|^[IOTSZLJ]*/

export interface Quiz {
  readonly held: string
  /** The current piece, and those after it. */
  readonly queue: string
  /** What follows the pieces. */
  readonly words: string
}

export function readQuiz(comment: string): Quiz | undefined {
  const [head, held = '', current = ''] = HEAD.exec(comment.trimStart()) ?? []
  if (!head) return
  const rest = comment.trimStart().slice(head.length)
  const [next] = NEXT.exec(rest)!
  return {
    held: held.toUpperCase(),
    queue: (current + next).replace(/\s/g, '').toUpperCase(),
    words: rest.slice(next.length),
  }
}

/** What is left of a quiz once a piece has locked: the current one, the held one, or the next after a first hold. */
export function afterLock(quiz: Quiz, kind: string): Quiz {
  const { held, queue } = quiz
  const current = queue.slice(0, 1)
  if (kind === current) return { ...quiz, queue: queue.slice(1) }
  if (kind === held) return { ...quiz, held: current, queue: queue.slice(1) }
  return !held && kind === queue[1] ? { ...quiz, held: current, queue: queue.slice(2) } : quiz
}

export const writeQuiz = (held: string, queue: string) => `#Q=[${held}](${queue.slice(0, 1)})${queue.slice(1)}`
