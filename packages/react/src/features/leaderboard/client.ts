import { addressOf, codeOf, request } from '../../base/http'
import { listen } from '../../base/listen'
import { createSignal, together, type Stop } from '../../base/signal'
import { createOwnedStore } from '../../base/store'
import { openShelf } from '../../storage/shelf'
import { checkBoard, isOpen, openAccount, playerOf, type Run } from './account'
import type { IssuedRun, Table } from './api'
import { deliver } from './deliver'
import { hasLostPlace, obstacleFor, obstacleOf, type BoardState, type Shortfall } from './state'

const FIRST_RETRY_MS = 2000
const LAST_RETRY_MS = 60_000

/** Tells the other boards in the page of a new player or result, by the server's address. */
const news = /* @__PURE__ */ createSignal<{ address: string; from: unknown }>()

export type Client = ReturnType<typeof createClient>

/** One player's dealings with one board. It makes no request until it is started. */
export function createClient(
  server: string,
  boardId: string,
  playerToken: string | undefined,
  storageKey: string | null,
) {
  const address = addressOf(server)
  const boardPath = `boards/${encodeURIComponent(boardId)}`
  const shelf = openShelf({ storageKey, playerToken })
  const account = openAccount(shelf, address)
  const { store, get, set } = createOwnedStore<BoardState>({})
  let refusedToken: string | undefined
  /** The latest result of this page, until the server has answered it. Another tab may deliver it first. */
  let result: Run | undefined
  let syncing = Promise.resolve()
  let timer: ReturnType<typeof setTimeout> | undefined
  let retryMs = FIRST_RETRY_MS
  let isStarted = false
  /** The run that was in play in this browser when the table was last asked for. */
  let knownBegun: string | undefined

  function token() {
    const own = playerToken || account.read().token
    return own === refusedToken ? undefined : own
  }

  const player = () => playerOf(playerToken || account.read().token)

  function ownRuns() {
    const own = player()
    return account.read().runs.filter((run) => run.player === own)
  }

  async function ask<Answer>(method: string, path: string, body?: object): Promise<Answer> {
    const used = token()
    try {
      return await request<Answer>(method, `${address}/api/${path}`, used, body)
    } catch (error) {
      if (!used || codeOf(error) !== 'bad-token') throw error
      // The player was removed. What anyone may read can still be read.
      refusedToken = used
      return ask(method, path, body)
    }
  }

  const readPage = (query: string) => ask<Table>('GET', `${boardPath}?${query}`)
  const endedRuns = () => ownRuns().filter((run) => run.replay !== undefined)
  const begunRunId = () => ownRuns().find((run) => run.board === boardId && run.isBegun && isOpen(run))?.id
  const tellOthers = () => news.emit({ address, from: store })

  /** Gives what became of the latest result, once that is known. */
  async function sendResults() {
    const latest = result
    const stored = endedRuns()
    const runs = [...stored.filter(({ id }) => id !== latest?.id), ...(latest ? [latest] : [])]
    let outcome: BoardState['outcome']
    for (const run of runs) {
      const answer = await deliver(ask, run)
      if (answer) account.dropRun(run.id)
      // A site gives its user a new token, but a guest whose token is refused is gone for good.
      if (run === result && run.replay) outcome = answer ?? (playerToken ? 'boardKept' : 'boardRefused')
    }
    if (endedRuns().length < stored.length) tellOthers()
    return outcome
  }

  async function syncNow() {
    let waitMs: number | undefined
    try {
      const sending = result
      knownBegun = begunRunId()
      const outcome = await sendResults()
      const table = await readPage('')
      const board = checkBoard(table.board)
      waitMs = board.endsAt ? Date.parse(board.endsAt) - Date.parse(table.now) : undefined
      const mustSignIn = table.player ? table.player.kind === 'guest' && !table.guests : !table.guests || !!playerToken
      const open = ownRuns().find(({ id }) => id === table.player?.openRunId)
      if (get().outcome === 'placed' && hasLostPlace(get().table, table)) set({ outcome: 'boardRefused' })
      account.keepBoard(board)
      set({
        board,
        table,
        endsAt: waitMs && Date.now() + waitMs,
        fault: mustSignIn ? 'boardSignIn' : undefined,
        refusal: undefined,
        begunRunId: open?.isBegun && isOpen(open) ? open.id : undefined,
      })
      if (result === sending) {
        result = undefined
        if (outcome) set({ outcome })
      }
      retryMs = FIRST_RETRY_MS
    } catch (error) {
      // A refusal here is a mistake in the page, which its author needs to hear of.
      if (codeOf(error)) console.warn(`Blocks: ${(error as Error).message}`)
      else waitMs = retryMs = Math.min(retryMs * 1.5, LAST_RETRY_MS)
      set({ fault: obstacleFor(codeOf(error)), ...(result?.replay && { outcome: 'boardKept' }) })
    }
    clearTimeout(timer)
    if (isStarted && waitMs) timer = setTimeout(sync, waitMs)
  }

  /** Sends every result that is waiting, and reads the table. It comes again when the period ends, or until it works. */
  const sync = (): Promise<void> => (syncing = syncing.then(syncNow))

  async function change(method: string, path: string, body?: object) {
    const answer = await ask<{ token?: string } | undefined>(method, path, body)
    if (answer?.token) account.setToken(answer.token)
    if (method === 'DELETE') {
      account.forgetGuest()
      result = undefined
      set({ outcome: undefined })
    }
    tellOthers()
    await sync()
  }

  return {
    store,
    /** Names this board at this server, and its player. A browser has one guest, who may not have joined yet. */
    identity: `${address}/${boardPath}#${playerToken ? player() : ''}`,
    sync,
    readPage,
    readReplay: async (runId: string) => (await ask<{ replay: string }>('GET', `runs/${runId}/replay`)).replay,
    isGuest: !playerToken,
    /** Joins as a guest, or renames the player. */
    setName: (name: string) =>
      token() ? change('PATCH', 'players/me', { name }) : change('POST', 'players', { name }),
    removePlayer: () => change('DELETE', 'players/me'),

    start(): Stop {
      isStarted = true
      result ??= endedRuns()
        .filter((run) => run.replay && run.board === boardId)
        .at(-1)
      set({ board: account.read().boards[boardId], ...(result && { outcome: 'boardSending' }) })
      void sync()
      return together(
        listen(window, {
          online: sync,
          // Another tab has begun or ended an attempt.
          storage: ({ key }) =>
            key === shelf.keyOf(`server:${address}`) && get().board?.attempts && begunRunId() !== knownBegun && sync(),
        }),
        // A device that sleeps stops its timers.
        listen(document, { visibilitychange: () => Date.now() >= (get().endsAt ?? Infinity) && sync() }),
        news.on((told) => told.address === address && told.from !== store && sync()),
        () => {
          isStarted = false
          clearTimeout(timer)
        },
      )
    },

    /**
     * Gives nothing if the state names an obstacle, and `'name'` if the player must join first. Where attempts are
     * counted, it uses one only for a player who was told so.
     */
    async issue(wasTold: boolean): Promise<IssuedRun | 'name' | undefined> {
      const isSure = get().table && !result && [undefined, 'boardSpent'].includes(obstacleOf(get()))
      await (isSure ? syncing : sync())
      if (obstacleOf(get()) || (get().board?.attempts && !wasTold)) return
      if (!token()) return 'name'
      try {
        const run = await ask<IssuedRun>('POST', `${boardPath}/runs`)
        const known = ownRuns().find(({ id }) => id === run.id)
        if (known?.isBegun) return void set({ begunRunId: known.id })
        account.keepRun(known ?? { id: run.id, player: player(), board: boardId, seed: run.seed, issuedAt: Date.now() })
        set({ refusal: undefined, outcome: undefined })
        if (get().board?.attempts) void sync()
        return run
      } catch (error) {
        const refusal = obstacleFor(codeOf(error))
        if (refusal === 'boardSignIn' && !playerToken && get().table?.guests) return 'name'
        set({ refusal })
        // It then keeps asking, so that the cards say when the server is back.
        if (refusal === 'boardDown') void sync()
      }
    },

    /** A saved game knows only its seed. Any run of that will do, and the oldest allows it the most time. */
    openRunFor(seed: string, ownId?: string) {
      const runs = ownRuns().filter((run) => run.seed === seed && isOpen(run))
      return runs.find(({ id }) => id === ownId) ?? runs[0]
    },

    /** False for the run of a guest who has since been deleted. */
    owns: (run: Run) => run.player === player(),

    markSeated: (run?: Run) => set({ seatedRunId: run?.id }),

    markBegun: (run: Run) => account.keepRun({ ...run, isBegun: true }),

    /** Keeps a run's ending until the server has it. With no replay it gives the run up, for that shortfall. */
    end(run: Run, replay: string | null, shortfall: Shortfall = 'boardRefused') {
      result = { ...run, replay }
      account.keepRun(result)
      const { table } = get()
      // The attempt is over now, however long the server takes to say so.
      if (table?.player?.openRunId === run.id)
        set({ table: { ...table, player: { ...table.player, openRunId: null } } })
      set({ outcome: replay ? 'boardSending' : shortfall, begunRunId: undefined })
      void sync()
    },
  }
}
