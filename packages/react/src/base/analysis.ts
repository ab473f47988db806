export { analyzeGame } from '@blocks/core/replay'
