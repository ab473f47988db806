export { createSolver } from '@blocks/core/puzzle'
export { watchReach } from './watch'
