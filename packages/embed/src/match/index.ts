import './element'

export type { BlocksMatchAttributes, BlocksMatchElement, BlocksMatchEventMap } from './types'
