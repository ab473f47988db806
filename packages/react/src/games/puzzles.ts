// All that a puzzle needs, as one chunk.
export { parsePuzzle } from '@blocks/core/puzzle'
export { goals, puzzle } from '../features/puzzle'
