export { ponder } from '@blocks/core/bot'
export { runBot } from './pace'
