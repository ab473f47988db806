import { bindingsFor, isAction, type Command } from '../config/commands'
import { useGameState, useSessionState, type Runtime } from '../hooks'
import { printedAt } from '../input/key-names'
import { can } from '../runtime/offers'
import type { ScreenWords } from '../words'

const ARROWS: Record<string, string> = { ArrowLeft: '←', ArrowRight: '→', ArrowUp: '↑', ArrowDown: '↓' }

/** A key as its cap shows it. */
export function keyCap(key: string, words: ScreenWords): string {
  const [, modifier, side] = /^(Shift|Control|Alt)(Left|Right)$/.exec(key) ?? []
  if (modifier) return words(side === 'Left' ? 'keyOnLeft' : 'keyOnRight', { key: keyCap(modifier, words) })
  if (key === 'Space' || key === 'Shift' || key === 'Escape' || key === 'Control') return words(`key${key}`)
  return ARROWS[key] ?? printedAt(key)
}

const QUESTIONS = {
  sayPiece: 'askPiece',
  sayStack: 'askStack',
  sayQueue: 'askQueue',
  sayFigures: 'askFigures',
} as const

const isQuestion = (command: Command): command is keyof typeof QUESTIONS => command in QUESTIONS

export const commandName = (command: Command, words: ScreenWords) =>
  words(isQuestion(command) ? QUESTIONS[command] : command)

/** The commands that the player has now, with their keys. */
export function useBindings(runtime: Runtime) {
  const rules = useGameState(runtime, (state) => state.game.rules)
  const keys = useGameState(runtime, (state) => state.settings.keys)
  const offered = useSessionState(runtime, (state) => state.offered)
  const lock = useSessionState(runtime, (state) => state.lock)
  return bindingsFor(rules, keys).filter(([command]) => isAction(command) || can({ offered, lock }, command))
}
