import type { DetailedHTMLProps, HTMLAttributes } from 'react'
import type { BlocksEventMap, BlocksGameAttributes, BlocksGameElement } from './types'

type Properties = Partial<Pick<BlocksGameElement, 'puzzle' | 'labels' | 'defaultSettings'>> & {
  rules?: BlocksGameElement['rules'] | string
}

type Listeners = { [Name in keyof BlocksEventMap as `on${Name}`]?: (event: BlocksEventMap[Name]) => void }

/** The props of `<blocks-game>` in React's JSX. Its properties and listeners need React 19. */
type BlocksGameTagProps = DetailedHTMLProps<HTMLAttributes<BlocksGameElement>, BlocksGameElement> &
  Omit<BlocksGameAttributes, 'rules' | 'puzzle' | 'lang'> &
  Properties &
  Listeners

declare module 'react' {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- it merges into React's own
  namespace JSX {
    interface IntrinsicElements {
      'blocks-game': BlocksGameTagProps
    }
  }
}
