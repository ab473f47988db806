export { botDriver, type BotDriverOptions } from './driver'
export { placements, type Placement } from './placement'
export { ponder, suggest, suggestions, type SearchOptions, type SuggestionsOptions, type Thought } from './suggest'
