import { createContext, useMemo } from 'react'
import { refuseOption } from '../../base/check'
import { PROFILES, type Mode } from '../../config/modes'
import { checkServer } from '../../config/server'
import type { Lockable } from '../../config/setup'
import { usePageEffect, useStore } from '../../hooks'
import type { GameProviderProps } from '../../provider'
import { createClient, type BoardProps, type Client } from './client'
import { createRanked, type Ranked } from './ranked'
import { mayPlayAgain } from './state'

/** The board of the `BlocksGame` around. */
export const ClientContext = /* @__PURE__ */ createContext<Client | undefined>(undefined)

/** Undefined unless the props name both a server and a board. */
export function useClient(props: BoardProps, storageKey: string | null = 'blocks'): Client | undefined {
  const [server, leaderboard, playerToken] = (['server', 'leaderboard', 'playerToken'] as const).map((name) => {
    const value = props[name] ?? ''
    return typeof value === 'string' ? value.trim() : refuseOption(name, 'text', value)
  })
  if (server) checkServer(server)
  return useMemo(
    () => (server && leaderboard ? createClient(server, leaderboard, playerToken, storageKey) : undefined),
    [server, leaderboard, playerToken, storageKey],
  )
}

/** A board decides the game, so these are not the host's to give. */
const NOT_THE_HOSTS = {
  options: undefined,
  seed: undefined,
  board: undefined,
  queue: undefined,
  game: undefined,
  from: undefined,
}

/** Stands in until the board is known. It is that of the daily board, and has a plain look. */
const MODE_UNTIL_KNOWN: Mode = 'ultra'

/** Connects to the board, and gives the props of a provider whose games are ranked on it. */
export function useRanked<Props extends GameProviderProps>(client: Client, props: Props): [Ranked, Props] {
  const ranked = useMemo(() => createRanked(client), [client])
  const { board, run, isReady } = useStore(ranked.store, (state) => state)
  const offersNext = useStore(client.store, mayPlayAgain)
  const { suspended } = props
  usePageEffect(() => (suspended ? undefined : ranked.start()), [ranked, suspended])

  const allowsNoRestart = (run || isReady) && !offersNext
  const lock: Lockable[] = [...(props.lock ?? []), 'undo', 'hint', ...(allowsNoRestart ? ['restart' as const] : [])]
  const mode = board?.mode && board.mode in PROFILES ? (board.mode as Mode) : undefined
  const game = board ? { mode, rules: board.rules } : { mode: props.mode ?? MODE_UNTIL_KNOWN }
  return [ranked, { ...props, ...NOT_THE_HOSTS, ...game, saved: 'resume', lock, aroundPerson: ranked.around }]
}
