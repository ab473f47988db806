export { BlocksError, type BlocksErrorCode } from './errors'
export type { GameEvent } from './game/events'
export type { GoalProgress } from './game/goal'
export { createGame } from './game/game'
export { resolveHandling } from './game/handling'
export type { Action, Game, GameOptions, GarbageBatch, Handling, OverReason, Snapshot } from './game/types'
export type { Cell, Rotation } from './piece'
export { normalizeSeed } from './random'
export {
  presets,
  type DigOptions,
  type MarathonOptions,
  type PracticeOptions,
  type PresetOptions,
  type SprintOptions,
} from './rules/presets'
export type { ClearGoal, Goal } from './rules/goal'
export { isRace } from './rules/race'
export type { Spin } from './rules/rotation'
export { shapeOf, shapesOf, type ShapeInfo } from './rules/shape-of'
export type { Attack, Rules } from './rules/types'
export type { Shapes } from './shapes'
