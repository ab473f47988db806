import { defineElement } from '../element/define'
import match from './element'

defineElement(match)

export type { BlocksMatchAttributes, BlocksMatchElement, BlocksMatchEventMap } from './types'
