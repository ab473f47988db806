import './define'

export type { BlocksEventMap, BlocksGameElement } from './types'
