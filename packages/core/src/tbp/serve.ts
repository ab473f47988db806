import { hasPiece } from '../bot/placement'
import { Search } from '../bot/search'
import { MAX_NODES } from '../bot/suggest'
import { enterNext } from '../game/entry'
import { readSetup, type Setup } from '../game/setup'
import { createState, type State } from '../game/state'
import { versusRules } from '../match/versus-rules'
import { pieceOf } from '../piece'
import { object, read, whole } from '../schema'
import { checkConnection, fieldsOf, type Connection } from './connection'
import { readMove, writeMove } from './move'
import { afterMove, isPiece, readPosition, type Position } from './position'
import { after } from './timer'

/** What `serveBot` takes. */
export interface ServeOptions {
  /** The widest search that it runs while it waits to be asked. Default 250,000. */
  readonly nodes?: number
}

const INFO = { type: 'info', name: 'Blocks', version: '1', author: 'The Blocks authors', features: [] }
const MAX_PREVIEWS = 7
const MOVES_OFFERED = 10

/** It cannot know when it will be asked, so it runs search after search, each this many times as wide. */
const FIRST_NODES = 1000
const WIDENING = 4

/** Between two looks at its messages it judges about this many positions. */
const NODES_PER_TASK = 3000

/** By the number of previews. The search keeps its tables for as long as the rules are the same object. */
const setups: Setup[] = []

function stateAt({ hold, queue, combo, back_to_back, board }: Position): State | null {
  if (!queue.length) return null
  const previews = Math.min(MAX_PREVIEWS, queue.length - 1)
  // The protocol has neither half turns nor SRS+.
  setups[previews] ??= readSetup({ rules: { ...versusRules({ halfTurns: false, kicks: 'srs' }), previews }, seed: 0 })
  const rows = board.map((row) => row.map((cell) => cell ?? '.').join(''))
  const state = createState({ ...setups[previews], board: rows, queue: queue.slice(0, previews + 1).join('') })
  state.held = pieceOf('tetrominoes', hold) ?? null
  state.combo = combo
  state.backToBack = back_to_back
  enterNext(state)
  return hasPiece(state) ? state : null
}

/** Thinks about one position, in the background, until it is stopped. */
function startThinking(state: State, maxNodes: number) {
  let budget = Math.min(FIRST_NODES, maxNodes)
  let search = new Search(state, budget)
  let finished: Search | null = null
  let cancel = after(0, work)

  function work() {
    const limit = search.nodes + NODES_PER_TASK
    let isLeft = true
    while (isLeft && search.nodes < limit) isLeft = search.think()
    if (!isLeft) {
      finished = search
      if (budget === maxNodes) return
      budget = Math.min(budget * WIDENING, maxNodes)
      search = new Search(state, budget)
    }
    cancel = after(0, work)
  }

  function suggestion() {
    const best = finished ?? search
    const moves = best.result().slice(0, MOVES_OFFERED).map(writeMove)
    return { moves, move_info: { nodes: best.nodes } }
  }
  return { suggestion, stop: () => cancel() }
}

/** Runs our bot at the bot's end of a connection. The promise is kept when it is told to quit, or the other end goes. */
export function serveBot(connection: Connection, options: ServeOptions = {}): Promise<void> {
  checkConnection(connection)
  const schema = object<ServeOptions>({ nodes: whole(1, MAX_NODES) }, true)
  const { nodes = 250_000 } = read(schema, options, 'serveBot options', 'invalid-option')
  let position: Position | null = null
  let thinking: ReturnType<typeof startThinking> | null = null
  let hasQuit = false

  function setPosition(next: Position | null) {
    thinking?.stop()
    position = next
    const state = next && stateAt(next)
    thinking = state && startThinking(state, nodes)
  }

  function play(given: unknown) {
    const move = readMove(given)
    setPosition(position && move && afterMove(position, move))
  }

  return new Promise((resolve) => {
    function quit() {
      hasQuit = true
      setPosition(null)
      resolve()
    }
    connection.listen((message) => {
      const { type, move, piece } = fieldsOf(message)
      if (hasQuit) return
      if (type === 'rules') connection.send({ type: 'ready' })
      else if (type === 'start') setPosition(readPosition(message))
      else if (type === 'suggest') connection.send({ type: 'suggestion', moves: [], ...thinking?.suggestion() })
      else if (type === 'play') play(move)
      else if (type === 'new_piece' && position && isPiece(piece)) {
        setPosition({ ...position, queue: [...position.queue, piece] })
      } else if (type === 'stop') setPosition(null)
      else if (type === 'quit') quit()
    }, quit)
    connection.send(INFO)
  })
}
