import { createGame } from '@blocks/core'
import { codeOf } from '../../base/http'
import { onDeviceClock, type Board, type Standings } from './api'
import { retryMsAfter, type Ask } from './caller'
import { giveUp, sendResult } from './deliver'
import type { Ledger } from './ledger'
import { isOpen, phaseOf, type Judgement, type Run } from './run'
import { obstacleFor, type BoardState } from './state'

/** A timer cannot wait much longer, and one that is asked to fires at once. */
export const LONGEST_WAIT_MS = 2 ** 30

/** Throws for rules that this version cannot play. */
export const checkBoard = (board: Board): Board => ({ ...board, rules: createGame({ rules: board.rules }).rules })

interface Parts {
  readonly ask: Ask
  readonly boardPath: string
  readonly isGuest: boolean
  readonly ledger: Ledger
  /** On all the server's boards. */
  ownRuns(): Run[]
  storeTheRest(): void
  get(): BoardState
  set(changes: Partial<BoardState>): void
  onDelivered(): void
}

/** The owner has changed the board within the run's period, so its table is no longer the one that is shown. */
const isOrphaned = (run: Run, { board, now }: Standings) =>
  !!run.tableId && run.tableId !== board.tableId && Date.parse(now) < (run.endsAt ?? Infinity)

/** Brings the page and the server in step. It comes again by itself until it works, and when the period ends. */
export function createSync({ ask, boardPath, isGuest, ledger, ownRuns, storeTheRest, get, set, onDelivered }: Parts) {
  let latest = Promise.resolve()
  let timer: ReturnType<typeof setTimeout> | undefined
  let failures = 0
  let isStarted = false

  async function readTop() {
    // A run that is issued while the table is on its way may be newer than it.
    const open = get().runs.filter(isOpen)
    const top = await ask<Standings>('GET', `${boardPath}?`)
    const board = checkBoard(top.board)
    const { player, guests, you } = top
    const before = get()
    const next = { upcoming: board.opensAt, open: board.endsAt ?? board.closesAt, ended: null }[board.state ?? 'open']
    const mustSignIn = player ? player.kind === 'guest' && !guests : !guests || !isGuest
    const isSamePeriod = before.top?.board.periodName === board.periodName
    for (const run of open) if (isOrphaned(run, top)) ledger.apply(run.id, { type: 'expire', now: Date.now() })
    ledger.keepBoard(board)
    set({
      board,
      top,
      changesAt: next ? onDeviceClock(next, top.now) : undefined,
      fault: mustSignIn ? 'boardSignIn' : undefined,
      refusal: undefined,
      hasLostPlace: !you && isSamePeriod && (!!before.top?.you || before.hasLostPlace),
    })
  }

  /** Gives the errors that mean "try again". One run that cannot be sent does not hold up the others. */
  async function syncOnce() {
    const errors: unknown[] = []
    const judgements = new Map<string, Judgement>()
    const unsent: string[] = []
    storeTheRest()
    const owed = ownRuns().filter((run) => run.replay !== undefined)
    for (const run of owed) {
      try {
        if (run.replay) judgements.set(run.id, await sendResult(ask, run.id, run.replay, isGuest))
        else await giveUp(ask, run, isGuest).then(() => ledger.apply(run.id, { type: 'release' }))
      } catch (error) {
        errors.push(error)
        if (phaseOf(run) === 'ended') unsent.push(run.id)
      }
    }
    const hasDelivered = errors.length < owed.length
    await readTop().catch((error: unknown) => {
      // A refusal here is a mistake in the page, which its author needs to hear of.
      if (codeOf(error)) console.warn(`Blocks: ${(error as Error).message}`)
      errors.push(error)
      set({ fault: obstacleFor(error) })
    })
    // After the table, so that a card has the verdict and the place at once.
    for (const [id, judgement] of judgements) ledger.apply(id, { type: 'judge', judgement })
    set({ unsent })
    if (hasDelivered) onDelivered()
    if ([...judgements.values()].some(({ isLeftOpen }) => isLeftOpen)) void sync()
    return errors.filter((error) => !codeOf(error))
  }

  async function syncAndWait() {
    const errors = await syncOnce()
    failures = errors.length ? failures + 1 : 0
    const { changesAt, fault } = get()
    const waits = errors.map((error) => retryMsAfter(error, failures))
    if (changesAt && changesAt > Date.now() && fault !== 'boardBusy') waits.push(changesAt - Date.now())
    clearTimeout(timer)
    if (isStarted && waits.length) timer = setTimeout(sync, Math.min(...waits, LONGEST_WAIT_MS))
  }

  /** Sends all that the server is owed, and reads the table. */
  const sync = (): Promise<void> => (latest = latest.then(syncAndWait))

  return {
    sync,
    /** Waits for what is under way. */
    settled: () => latest,
    start() {
      isStarted = true
      void sync()
      return () => {
        isStarted = false
        clearTimeout(timer)
      }
    },
  }
}
