import './define'

export type { BlocksEventMap, BlocksGameAttributes, BlocksGameElement } from './types'
