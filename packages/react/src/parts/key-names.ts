import type { Command } from '../config/commands'
import type { ScreenWords } from '../words/words'

const ARROWS: Record<string, string> = { ArrowLeft: '←', ArrowRight: '→', ArrowUp: '↑', ArrowDown: '↓' }

/** A key as its cap shows it. */
export const keyCap = (key: string, words: ScreenWords) =>
  key === 'Space' || key === 'Shift' || key === 'Escape' ? words(`key${key}`) : (ARROWS[key] ?? key)

const QUESTIONS = { sayPiece: 'askPiece', sayStack: 'askStack', sayQueue: 'askQueue' } as const

export const commandName = (command: Command, words: ScreenWords) =>
  words(
    command === 'sayPiece' || command === 'sayStack' || command === 'sayQueue'
      ? QUESTIONS[command]
      : command === 'rotate180'
        ? 'rotateCw'
        : command,
  )
