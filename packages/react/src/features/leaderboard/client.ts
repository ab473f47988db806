import { codeOf, PATIENCE_MS } from '../../base/http'
import { randomText } from '../../base/random'
import { createSignal, together, type Stop } from '../../base/signal'
import { createOwnedStore } from '../../base/store'
import { playerOf } from '../../storage/player'
import type { Account } from './account'
import { onDeviceClock, type IssuedRun, type Standings } from './api'
import { createCaller } from './caller'
import { isLapsed, phaseOf, type Run } from './run'
import { obstacleFor, obstacleOf, type BoardState } from './state'
import { checkBoard, createSync } from './sync'

/** Tells the other boards in the page of a new name or result, by the server's address. */
const news = /* @__PURE__ */ createSignal<{ address: string; from: unknown }>()

export type Client = ReturnType<typeof createClient>

/** What changes the table, or the attempts that are left. A result is its own tab's to send first. */
const standingOf = (runs: readonly Run[]) =>
  runs.map((run) => `${run.id} ${!!run.verdict} ${run.replay === null}`).join()

/** One player's dealings with one board. It makes no request until it is started. */
export function createClient(address: string, boardId: string, playerToken: string | undefined, account: Account) {
  const { ledger, guest } = account
  const boardPath = `boards/${encodeURIComponent(boardId)}`
  const isGuest = !playerToken
  const { store, get, set } = createOwnedStore<BoardState>({ runs: [], unsent: [], unstored: [] })
  const ownToken = () => playerToken || guest.read()?.token
  const { ask, hasToken } = createCaller(address, ownToken)
  const tellOthers = () => news.emit({ address, from: store })
  const parts = { ask, boardPath, isGuest, ledger, ownRuns, storeTheRest, get, set, onDelivered: tellOthers }
  const { sync, settled, start: startSyncing } = createSync(parts)
  let knownToken: string | undefined

  function ownRuns() {
    const player = playerOf(ownToken())
    return ledger.runs().filter((run) => run.player === player)
  }

  function readLedger() {
    const runs = ownRuns().filter((run) => run.board === boardId)
    const isGuestUnstored = isGuest && !!ownToken() && !guest.isKept()
    set({
      runs,
      // A result is of no use after a reload without the key that it must be sent with.
      unstored: runs.map(({ id }) => id).filter((id) => isGuestUnstored || !ledger.isStored(id)),
      hasClaim: !!ledger.claim(boardId),
      isGuestUnstored,
    })
  }

  /** There may be room by now for what did not fit. */
  function storeTheRest() {
    if (get().isGuestUnstored) guest.write(guest.read()!)
    ledger.storeTheRest()
  }

  function followGuest() {
    readLedger()
    if (ownToken() !== knownToken) void sync()
    knownToken = ownToken()
  }

  function followLedger({ isOwn }: { isOwn: boolean }) {
    const before = standingOf(get().runs)
    readLedger()
    if (!isOwn && standingOf(get().runs) !== before) void sync()
  }

  function storedBoard() {
    try {
      const board = ledger.board(boardId)
      return board && checkBoard(board)
    } catch {
      // A later version kept it. The server will say how it is now.
      return undefined
    }
  }

  async function afterChange() {
    readLedger()
    tellOthers()
    await sync()
  }

  async function askForRun(): Promise<IssuedRun> {
    // A run that an earlier version was given has no claim, and only a request without one gets it again.
    const isUnclaimed = get().runs.some((run) => phaseOf(run) === 'issued' && !run.mark && !isLapsed(run, Date.now()))
    const claim = ledger.claim(boardId) ?? (isUnclaimed ? undefined : randomText())
    ledger.setClaim(boardId, claim)
    const issued = await ask<IssuedRun>('POST', `${boardPath}/runs`, { claim }, PATIENCE_MS.plain)
    const { id, seed, tableId, periodName, endsAt, expiresAt, now } = issued
    if (!ledger.runs().some((run) => run.id === id))
      ledger.add({
        ...{ id, seed, tableId, periodName, player: playerOf(ownToken()), board: boardId },
        ...{ issuedAt: Date.now(), expiresAt: onDeviceClock(expiresAt, now), isBegun: false, mark: randomText() },
        ...(endsAt && { endsAt: Date.parse(endsAt) }),
      })
    return issued
  }

  return {
    store,
    ledger,
    boardId,
    isGuest,
    /** Names this board at this server, and its player. A browser has one guest, who may not have joined yet. */
    identity: `${address}/${boardPath}#${playerToken ? playerOf(playerToken) : ''}`,
    sync,
    readPage: (query: string) => ask<Standings>('GET', `${boardPath}?${query}`),
    readReplay: async (runId: string) => (await ask<{ replay: string }>('GET', `runs/${runId}/replay`)).replay,
    markSeated: (seatedRunId: string | undefined) => set({ seatedRunId }),

    /** Joins as a guest, or renames the player. */
    async setName(name: string) {
      if (hasToken()) await ask('PATCH', 'players/me', { name })
      else guest.write({ token: (await ask<{ token: string }>('POST', 'players', { name })).token })
      await afterChange()
    },

    async removePlayer() {
      await ask('DELETE', 'players/me')
      ledger.forget(playerOf(ownToken()))
      guest.write(null)
      await afterChange()
    },

    /** Leaves a way to be reached, with the words that were agreed to. With none, it takes that back. */
    async setContact(given?: { contact: string; consent: string }) {
      await ask(given ? 'PUT' : 'DELETE', `${boardPath}/contact`, given)
      await afterChange()
    },

    start(): Stop {
      knownToken = ownToken()
      readLedger()
      set({ board: get().board ?? storedBoard() })
      return together(
        ledger.follow(followLedger),
        guest.follow(followGuest),
        news.on((told) => told.address === address && told.from !== store && sync()),
        startSyncing(),
      )
    },

    /**
     * Gives nothing if the state names an obstacle, and `'name'` if the player must join first. Where attempts are
     * counted, it uses one only for a player who was told so.
     */
    async issue(wasTold: boolean): Promise<IssuedRun | 'name' | undefined> {
      await settled()
      const { top, changesAt = Infinity, runs } = get()
      const isOwing = runs.some((run) => run.replay !== undefined)
      if (!top || isOwing || obstacleOf(get()) || Date.now() >= changesAt) await sync()
      if (obstacleOf(get()) || (get().board?.attempts && !wasTold)) return
      if (!hasToken()) return 'name'
      try {
        const issued = await askForRun()
        set({ refusal: undefined })
        if (get().board?.attempts || issued.tableId !== get().board?.tableId) void sync()
        return issued
      } catch (error) {
        const refusal = obstacleFor(error)
        if (refusal === 'boardSignIn' && isGuest && get().top?.guests) return 'name'
        if (refusal === 'boardSpent') ledger.setClaim(boardId, undefined)
        set({ refusal })
        // The table tells why more exactly, and says when the server is back.
        const syncing = sync()
        if (codeOf(error)) await syncing
      }
    },
  }
}
