import { isRace, type Game } from '@blocks/core'
import { restoreGame } from '@blocks/core/replay'
import { replayOf } from '../../base/replay-text'
import { idOf } from '../../storage/entries'
import { randomText } from '../../base/random'
import type { Client } from './client'
import { refused } from './deliver'
import { isLapsed, isOpen, phaseOf, type Run } from './run'
import { hasJustPlayedInPrevious, periodOf } from './state'

/** A game with no time limit is not taken up again with less than this left. */
const UNTIMED_NEED_MS = 5 * 60_000

/** Where the page's game is. */
export interface Place {
  game(): Game
  /** Seats a paused game. */
  restore(game: Game): void
  /** Takes the game away, and shows the card before a new one. `counts` is false if it goes on elsewhere. */
  clear(counts: boolean): void
}

/** Why the server would refuse a game that is over, in its own code. */
function shortfallOf(game: Game) {
  const { over, pieces } = game.snapshot()
  if (isRace(game.rules) && over?.reason !== 'finished') return 'not-finished'
  return pieces ? undefined : 'no-pieces'
}

/** The last moment at which a game can go on and still be in time. */
export function lastChanceOf({ expiresAt = Infinity }: Run, game: Game) {
  const { timeLimitMs } = game.rules
  return expiresAt - (timeLimitMs ? timeLimitMs - game.snapshot().timeMs : UNTIMED_NEED_MS)
}

export type Attempt = ReturnType<typeof createAttempt>

/** Ties the game in one page to its run. The ledger has the last word on whether this copy of it may play on. */
export function createAttempt(client: Client, place: Place) {
  const { ledger } = client
  let held: { id: string; mark: string | undefined; game: Game } | undefined
  let isTurning = false
  /** A finished game that a reload has brought back. */
  let recalled: Game | undefined

  const runs = () => client.store.getState().runs
  const find = (id: string | undefined) => runs().find((run) => run.id === id)

  /** Whoever comes back in a later period has come for its challenge. */
  function isOldNews(run: Run) {
    const state = client.store.getState()
    return periodOf(run, state.board) !== 'present' && !hasJustPlayedInPrevious(state)
  }

  function hold(run: Run | undefined, game: Game) {
    held = run && { id: run.id, mark: run.mark, game }
    client.markSeated(run?.id)
  }

  function leave(counts: boolean) {
    hold(undefined, place.game())
    place.clear(counts)
  }

  /** A step that only the present copy may take. */
  function turn(apply: (id: string, turn: { from: string | undefined; mark: string }) => boolean) {
    const copy = held!
    const mark = randomText()
    // Listeners hear of the step before this copy has its mark.
    isTurning = true
    const isTaken = apply(copy.id, { from: copy.mark, mark })
    isTurning = false
    if (isTaken) copy.mark = mark
    return isTaken
  }

  function keepLine() {
    const line = replayOf(held!.game) ?? undefined
    return turn((id, marks) => ledger.apply(id, { type: 'play', line, ...marks }))
  }

  /** Seats a run's game as it last stood in any tab. */
  function takeUp(run: Run) {
    const game = restoreGame(run.line!)
    game.pause()
    hold(run, game)
    place.restore(game)
    check()
  }

  /** A saved game knows only its seed, and may be behind its run. */
  function recognise(game: Game) {
    const { seed, over } = game.snapshot()
    const replay = replayOf(game)
    if (over) {
      const own = runs().filter((run) => replay && (run.replay === replay || run.gameId === idOf(replay)))
      recalled = game
      return hold(own.at(-1), game)
    }
    const begun = runs().filter((run) => phaseOf(run) === 'begun' && run.seed === seed)
    // An earlier version kept neither a line nor a mark.
    const exact = begun.find((run) => run.line === replay) ?? begun.find((run) => !run.mark)
    const ahead = begun.filter((run) => run.line).at(-1)
    if (!exact && ahead) return takeUp(ahead)
    hold(exact, game)
    check()
  }

  /** Takes the game away if another copy has played on, or if it waits and could no longer end in time. */
  function check() {
    if (!held || isTurning) return
    const run = find(held.id)
    const { status } = held.game.snapshot()
    // Its guest was deleted, or its time ran out before it began.
    if (!run) return status === 'ready' ? leave(false) : hold(undefined, held.game)
    if (status === 'over') return held.game === recalled && isOldNews(run) ? leave(false) : undefined
    if (run.mark !== held.mark || !isOpen(run)) return leave(false)
    if (status === 'playing' || Date.now() < lastChanceOf(run, held.game)) return
    // It is offered as an unranked game, so the run must have all of it.
    if (run.isBegun && !run.line) keepLine()
    leave(true)
    ledger.apply(run.id, { type: 'expire', now: Date.now() })
  }

  function drop({ id, mark }: Pick<Run, 'id' | 'mark'>) {
    if (ledger.apply(id, { type: 'giveUp', from: mark, mark: randomText() })) void client.sync()
  }

  /** The server must not give this run again. Games that lapsed were on offer, and the player chose a new one. */
  function onBegun() {
    ledger.setClaim(client.boardId, undefined)
    for (const run of runs()) if (run.id !== held?.id && isOpen(run) && isLapsed(run, Date.now())) drop(run)
  }

  return {
    check,
    /** When `check` would next take the game away, or its result would be late. */
    dueAt() {
      const run = held && find(held.id)
      if (!run || !isOpen(run)) return undefined
      return held!.game.snapshot().status === 'playing' ? run.expiresAt : lastChanceOf(run, held!.game)
    },

    /** Call before a game that was dealt for this run comes to the seat. Returns whether it may. */
    deal(runId: string, game: Game) {
      const run = find(runId)
      if (run && phaseOf(run) === 'issued') hold(run, game)
      return held?.game === game
    },

    /** A game has come to the seat. `abandoned` is the one that the player gave up for it. */
    arrive(game: Game, isRestored: boolean, abandoned?: Game) {
      if (held?.game === game) return check()
      const before = held
      hold(undefined, game)
      if (before && before.game === abandoned && find(before.id)?.isBegun) drop(before)
      if (isRestored) recognise(game)
    },

    /** The game has started, resumed, paused or locked a piece. */
    advance() {
      const run = held && find(held.id)
      if (!run || !isOpen(run) || ['ready', 'over'].includes(held!.game.snapshot().status)) return
      if (!keepLine()) return leave(false)
      if (!run.isBegun) onBegun()
    },

    end(game: Game) {
      const run = held?.game === game && find(held.id)
      if (!run || !isOpen(run)) return
      const replay = replayOf(game)
      const shortfall = shortfallOf(game) ?? (replay ? undefined : 'too-large')
      const isTaken = turn((id, marks) =>
        shortfall
          ? ledger.apply(id, {
              type: 'fallShort',
              judgement: refused(id, shortfall, game.snapshot(), replay),
              ...marks,
            })
          : ledger.apply(id, { type: 'end', replay: replay!, ...marks }),
      )
      if (!isTaken) return hold(undefined, game)
      if (!run.isBegun) onBegun()
      void client.sync()
    },

    /** Goes on with a game that was set aside: ranked while it can be, and otherwise unranked. */
    continueWith(run: Run) {
      if (!isLapsed(run, Date.now())) return takeUp(run)
      const game = restoreGame(run.line!)
      game.pause()
      drop(run)
      hold(undefined, game)
      place.restore(game)
    },
  }
}
