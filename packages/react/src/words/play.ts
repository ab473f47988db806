import type { OverReason, Snapshot } from '@blocks/core'
import { useWords, type Words } from '../base/words'
import { playWords } from './en/play'

export type PlayWords = Words<keyof typeof playWords>

export const usePlayWords = (): PlayWords => useWords(playWords)

/** The label that names an ending. */
export const endingLabel = (reason: OverReason) =>
  reason === 'time-up' ? 'timeUp' : reason === 'finished' || reason === 'ended' ? reason : 'gameOver'

export const describeNextStage = ({ number, next }: NonNullable<Snapshot['stage']>, words: PlayWords) =>
  words('nextStage', { stage: number + 1, count: next.target, seconds: next.timeLimitMs / 1000 })
