import type { Cell, Game } from '@blocks/core'
import type { Placement } from '@blocks/core/bot'
import type { Playback } from '@blocks/core/replay'
import { useEffect, useState } from 'react'
import { useGameState, useRuntime } from '../../hooks'
import { HintMarks } from '../../parts/hint'
import { ICONS, Tool } from '../../parts/icon'
import { NotLoaded } from '../../parts/later'
import { askBot, mind } from './thinking'
import { useBotWords } from './words'

/** The game as the piece after that many locks entered, before the player had moved or held it. */
function atEntry(playback: Playback, pieces: number): Game {
  const game = playback.atPiece(pieces)
  game.resume()
  while (!game.snapshot().active && game.dueIn() !== null) game.advance(game.dueIn()!)
  return game
}

/** Where a cell of the coming stack is while those full rows are still in place. */
const aboveRows = (rows: readonly number[], { x, y }: Cell): Cell => ({
  x,
  y: rows.reduce((raised, row) => (row <= raised ? raised + 1 : raised), y),
})

/** Goes inside the viewer's well. It marks where the bot would have put the piece that is in play, or about to be. */
export function BotChoice({ playback }: { playback: Playback }) {
  const runtime = useRuntime('ReplayViewer')
  const pieces = useGameState(runtime, ({ snapshot }) => snapshot.pieces)
  const clearing = useGameState(runtime, ({ snapshot }) => snapshot.clearing)
  // While blocks fall, the stack on screen is not the one that the choice is for.
  const isSettled = useGameState(runtime, ({ snapshot }) => {
    const isByRows = playback.rules.lineGravity === 'naive' && snapshot.clearing.length > 0
    return !snapshot.over && (snapshot.phase !== 'clearing' || isByRows)
  })
  const [answer, setAnswer] = useState<{ pieces: number; choice?: Placement }>()

  useEffect(() => askBot(atEntry(playback, pieces), (choice) => setAnswer({ pieces, choice })), [playback, pieces])

  if (!answer?.choice || answer.pieces !== pieces || !isSettled) return <NotLoaded chunk={mind} isCard />
  const { cells, actions } = answer.choice
  return <HintMarks cells={cells.map((cell) => aboveRows(clearing, cell))} needsHold={actions[0] === 'hold'} />
}

/** The viewer's switch for it. */
export const BotSwitch = ({ isOn, onClick }: { isOn: boolean; onClick(): void }) => (
  <Tool name="bot" label={useBotWords()('botChoice')} path={ICONS.hint} isOn={isOn} onClick={onClick} />
)
