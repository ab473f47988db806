import { defineElement } from './element/define'
import game from './game/element'

defineElement(game)

export type { BlocksEventMap, BlocksGameAttributes, BlocksGameElement } from './types'
