import type { Start } from '../features/diagram/start'
import { BlocksGame, type BlocksGameProps } from './blocks-game'

/** A diagram's position as a game, which stores nothing. */
export const DiagramGame = (props: Start & Pick<BlocksGameProps, 'theme' | 'labels' | 'renderCell'>) => (
  <BlocksGame {...(props as BlocksGameProps)} storageKey={null} autoFocus />
)
