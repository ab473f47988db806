import type { Plural } from '../../base/words'

/** What is spoken. */
export const spokenWords = {
  instructions:
    'A falling-block game. {help} for help, {sayPiece} for the piece, {sayStack} for the stack, {sayQueue} for the queue.',
  figuresKey: '{sayFigures} for the score and the time.',
  sayClear: { one: '{count} line cleared.', other: '{count} lines cleared.' } as Plural,
  sayLevel: 'Level {level}.',
  sayTimeWarning: 'Ten seconds left.',
  sayHeld: 'Holding {kind}.',
  sayUndone: 'Undone.',
  sayResult: { one: 'Score {score}, {count} line.', other: 'Score {score}, {count} lines.' } as Plural,
  sayPiece: '{kind}, {turn}, columns {left} to {right}.',
  sayLanding: 'Lands in rows {bottom} to {top}.',
  sayTurn0: 'not turned',
  sayTurn1: 'turned right',
  sayTurn2: 'upside down',
  sayTurn3: 'turned left',
  sayHeights: 'Heights: {heights}.',
  sayHoles: 'Holes: {holes}.',
  sayFloorRose: 'The floor rose.',
  sayHidden: 'The stack is hidden.',
  sayHole: '{count} in column {column}',
  sayQueue: 'Next: {next}.',
  sayHold: 'Hold: {kind}.',
  sayHint: 'Hint: {steps}.',
  sayRedone: 'Redone.',
  sayToFloor: 'Soft drop to the floor',
  sayTimes: '{step} {count} times',
}
