import type { Start } from '../features/diagram/start'
import { BlocksGame, type BlocksGameProps } from './blocks-game'

/** A diagram's position as a game with no gravity, so that the reader can try it at leisure, and undo. */
export const DiagramGame = (props: Start & Pick<BlocksGameProps, 'theme' | 'labels' | 'renderCell'>) => (
  <BlocksGame {...(props as BlocksGameProps)} mode="zen" storageKey={null} autoFocus />
)
