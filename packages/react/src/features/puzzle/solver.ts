export { createSolver } from '@blocks/core/puzzle'
export { OutOfReach } from './out-of-reach'
