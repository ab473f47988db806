import { createSignal, together, type Stop } from '../../base/signal'
import type { Board } from './api'
import { isOpen, phaseOf, PHASES, step, worthKeeping, type Run, type RunEvent } from './run'

/** What a browser keeps of one player's dealings with one server. */
export interface Entries {
  readonly runs: readonly Run[]
  /** As last seen, so that a game can go on while the server is down. */
  readonly boards: Readonly<Record<string, Board>>
  /** For each board on which a run was asked for and not yet begun, the text that gets the same run again. */
  readonly claims?: Readonly<Record<string, string | undefined>>
}

/** Where the entries are stored. All tabs share it. */
export interface Book {
  readStored(): Entries | undefined
  /** Returns whether it was stored. */
  write(entries: Entries): boolean
  follow(listener: () => void): Stop
}

export type Ledger = ReturnType<typeof openLedger>

const progressOf = (run: Run) => PHASES.indexOf(phaseOf(run))

/** The runs of all this browser's tabs. Each change is made to what is stored at that moment, one run at a time. */
export function openLedger(book: Book) {
  /** What did not fit in storage, with the stored run that it takes the place of. */
  const unstored = new Map<string, { run: Run; over: string | undefined }>()
  const claims = new Map<string, string | undefined>()
  const changes = createSignal<{ isOwn: boolean }>()
  let isWriting = false
  /** The run that this page changed last. */
  let latest: Run | undefined

  const read = (): Entries => book.readStored() ?? { runs: [], boards: {} }
  const storedRun = (id: string) => read().runs.find((run) => run.id === id)

  function write(change: (entries: Entries) => Partial<Entries>) {
    const before = read()
    const entries = { ...before, ...change(before) }
    if (JSON.stringify(entries) === JSON.stringify(before)) return true
    isWriting = true
    const isStored = book.write(entries)
    isWriting = false
    return isStored
  }

  const writeRun = (run: Run) =>
    write(({ runs }) => ({ runs: worthKeeping([...runs.filter(({ id }) => id !== run.id), run], Date.now()) }))

  function put(run: Run) {
    latest = run
    unstored.delete(run.id)
    if (writeRun(run)) return
    // A new mark takes no more room than the old, and stops every other copy of the game.
    const stored = storedRun(run.id)
    if (stored && isOpen(stored) && stored.mark !== run.mark) {
      const line = isOpen(run) ? stored.line : undefined
      writeRun({ ...stored, isBegun: true, mark: run.mark, line })
    }
    unstored.set(run.id, { run, over: JSON.stringify(storedRun(run.id)) })
  }

  function runs(): Run[] {
    const entries = book.readStored()
    // The host has cleared its storage, which must not cost the player the game in hand.
    if (!entries && latest && !latest.verdict) unstored.set(latest.id, { run: latest, over: undefined })
    const all = new Map(entries?.runs.map((run) => [run.id, run]))
    for (const [id, { run, over }] of unstored) {
      const stored = all.get(id)
      const isOvertaken = stored && JSON.stringify(stored) !== over && progressOf(stored) >= progressOf(run)
      if (isOvertaken) unstored.delete(id)
      else all.set(id, run)
    }
    return worthKeeping([...all.values()], Date.now())
  }

  function keep(run: Run) {
    put(run)
    changes.emit({ isOwn: true })
  }

  return {
    /** Oldest first. */
    runs,
    /** False for a run that would not outlast this page as it is now. */
    isStored: (id: string) => !unstored.has(id),
    add: keep,

    /** Returns whether the event could happen. */
    apply(id: string, event: RunEvent): boolean {
      const before = runs().find((run) => run.id === id)
      const after = before && step(before, event)
      if (after) keep(after)
      return !!after
    },

    /** There may be room by now. */
    storeTheRest() {
      for (const run of runs()) if (unstored.has(run.id)) keep(run)
    },

    forget(player: string) {
      latest = undefined
      for (const [id, { run }] of unstored) if (run.player === player) unstored.delete(id)
      write(({ runs }) => ({ runs: runs.filter((run) => run.player !== player) }))
      changes.emit({ isOwn: true })
    },

    board: (id: string): Board | undefined => read().boards[id],
    keepBoard: (board: Board) => void write(({ boards }) => ({ boards: { ...boards, [board.id]: board } })),

    claim: (board: string) => claims.get(board) ?? read().claims?.[board],
    setClaim(board: string, claim: string | undefined) {
      const isStored = write((entries) => ({ claims: { ...entries.claims, [board]: claim } }))
      claims.set(board, isStored ? undefined : claim)
      changes.emit({ isOwn: true })
    },

    /** Hears of this page's changes and of all others. */
    follow: (listener: (change: { isOwn: boolean }) => void) =>
      together(
        changes.on(listener),
        book.follow(() => isWriting || listener({ isOwn: false })),
      ),
  }
}
