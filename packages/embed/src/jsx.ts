import type { DetailedHTMLProps, HTMLAttributes } from 'react'
import type { BlocksBoardAttributes, BlocksBoardElement, BlocksBoardEventMap } from './board/types'
import type { BlocksMatchAttributes, BlocksMatchElement, BlocksMatchEventMap } from './match/types'
import type { BlocksReplayAttributes, BlocksReplayElement, BlocksReplayEventMap } from './replay/types'
import type { BlocksEventMap, BlocksGameAttributes, BlocksGameElement } from './types'

type Listeners<Events> = { [Name in keyof Events & string as `on${Name}`]?: (event: Events[Name]) => void }

/**
 * The props of a tag in React's JSX. `Json` names the attributes that take an object or its text. Properties and
 * listeners need React 19.
 */
type TagProps<Element extends HTMLElement, Attributes, Events, Json extends keyof Element> = DetailedHTMLProps<
  HTMLAttributes<Element>,
  Element
> &
  Omit<Attributes, Json | 'lang'> &
  Partial<Pick<Element, keyof Element & ('labels' | 'defaultSettings')>> & {
    [Name in Json]?: Element[Name] | string
  } & Listeners<Events>

declare module 'react' {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- it merges into React's own
  namespace JSX {
    interface IntrinsicElements {
      'blocks-game': TagProps<BlocksGameElement, BlocksGameAttributes, BlocksEventMap, 'rules' | 'puzzle' | 'sounds'>
      'blocks-match': TagProps<BlocksMatchElement, BlocksMatchAttributes, BlocksMatchEventMap, 'names' | 'sounds'>
      'blocks-board': TagProps<BlocksBoardElement, BlocksBoardAttributes, BlocksBoardEventMap, 'pieces'>
      'blocks-replay': TagProps<BlocksReplayElement, BlocksReplayAttributes, BlocksReplayEventMap, never>
    }
  }
}
