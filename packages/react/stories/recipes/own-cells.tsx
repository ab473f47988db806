import { BlocksGame, type BlocksGameProps } from '@blocks/react'
import '@blocks/react/styles.css'

const SUITS: Record<string, string> = { I: '♠', O: '●', T: '★', S: '♣', Z: '♥', J: '♦', L: '▲' }

// Defined out here, because a new function in each render would draw every cell again.
const renderCell = ({ kind }: { kind: string }) => (
  <svg viewBox="0 0 10 10" width="100%" height="100%" aria-hidden>
    <text x="5" y="7.6" fontSize="7.5" textAnchor="middle" fill="#000a">
      {SUITS[kind]}
    </text>
  </svg>
)

export const OwnCells = (props: BlocksGameProps) => <BlocksGame renderCell={renderCell} {...props} />
