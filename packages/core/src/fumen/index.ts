export { readFumen, type FumenPage } from './read'
export { writeFumen, type FumenPosition } from './write'
