import type { FinesseKey, PieceStatistics } from '@blocks/core/replay'
import { Icon, ICONS } from '../../parts/icon'
import { Marks } from '../../parts/layer'
import { useTrainingWords, type TrainingWords } from './words'

const DROP: FinesseKey = { action: 'hardDrop', toWall: false }
const HOLD: FinesseKey = { action: 'hold', toWall: false }

/** A piece that took more keys than it needed. */
export interface Fault {
  readonly piece: PieceStatistics
  /** The piece has yet to come out of the hold. */
  readonly needsHold: boolean
}

const keysOf = ({ piece, needsHold }: Fault) => [...(needsHold ? [HOLD] : []), ...piece.fewestKeys!, DROP]

const nameOf = ({ action, toWall }: FinesseKey, words: TrainingWords) =>
  toWall ? words('toWall', { key: words(action) }) : words(action)

export const describeFault = (fault: Fault, words: TrainingWords) =>
  `${words('faultCount', { count: fault.piece.faults })} ${keysOf(fault)
    .map((key) => nameOf(key, words))
    .join(', ')}.`

/** Goes inside `Well`. It outlines where the piece went, and lists the fewest keys in the other half of the well. */
export function FaultTip({ fault, wellHeight }: { fault: Fault; wellHeight: number }) {
  const words = useTrainingWords()
  const { cells, faults } = fault.piece
  return (
    <>
      <Marks name="hint" cells={cells} />
      <div className="blocks-fault-tip" data-place={cells[0]!.y < wellHeight / 2 - 2 ? 'high' : 'low'}>
        <span>{words('faultCount', { count: faults })}</span>
        <ol>
          {keysOf(fault).map((key, index) => (
            <li key={index}>
              <Icon path={ICONS[key.action]} />
              <span>{nameOf(key, words)}</span>
            </li>
          ))}
        </ol>
      </div>
    </>
  )
}
