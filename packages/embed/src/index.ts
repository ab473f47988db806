import './game'

export type { BlocksEventMap, BlocksGameAttributes, BlocksGameElement } from './types'
