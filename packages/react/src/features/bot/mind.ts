export { ponder, suggest } from '@blocks/core/bot'
