import { BlocksGame, type BlocksGameProps, type CellView } from '@blocks/react'
import '@blocks/react/styles.css'

const SUITS: Record<string, string> = { I: '♠', O: '●', T: '★', S: '♣', Z: '♥', J: '♦', L: '▲' }

// Defined out here, because a new function in each render would draw every cell again.
// The sign is white with a dark edge, so that it shows on the cells of any theme.
const renderCell = ({ kind }: CellView) => (
  <svg viewBox="0 0 10 10" width="100%" height="100%" aria-hidden>
    <text x="5" y="7.6" fontSize="7.5" textAnchor="middle" fill="#fff" stroke="#000a" paintOrder="stroke">
      {SUITS[kind]}
    </text>
  </svg>
)

export const OwnCells = (props: BlocksGameProps) => <BlocksGame mode="marathon" renderCell={renderCell} {...props} />
