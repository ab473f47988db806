export { createSolver } from '@blocks/core/puzzle'
