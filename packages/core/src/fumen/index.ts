export { fumenOfReplay } from './of-replay'
export { readFumen, type FumenPage } from './read'
export { writeFumen, type FumenDraft, type FumenPosition } from './write'
