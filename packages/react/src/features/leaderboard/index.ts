import { refuseOption } from '../../base/check'
import { together } from '../../base/signal'
import { PROFILES, type Mode } from '../../config/modes'
import { checkServer } from '../../config/server'
import type { DecidedProps, Lockable } from '../../config/setup'
import type { Feature } from '../../runtime/feature'
import { openShelf, type Shelf } from '../../storage/shelf'
import { Header, PausedNotes, ReadyNotes, ResultNotes } from './cards'
import { ContactDialog, EndDialog, TableDialog, TableTool, WatchedTransport } from './dialogs'
import { NameDialog } from './name-screen'
import { openClient, startInPage } from './page'
import { MODE_UNTIL_KNOWN, readBoardProps } from './props'
import { createRanked, type RankedState } from './ranked'
import type { RankedVerdict } from './run'
import { NAME, type RankedPlugin } from './use-ranked'
import { english, termsOf } from './words'

/** The options of `leaderboard`. */
export interface LeaderboardOptions {
  /** The address of a Blocks server. */
  server: string
  /** The name of one of its boards, such as `'daily'`. */
  id: string
  /** A token that your site got for one of its own users. Without it, the player is a guest, and is asked for a name. */
  playerToken?: string
  /** Called once for each ranked game that ends, also for a result that is sent at a later visit. */
  onRanked?: (verdict: RankedVerdict) => void
}

type BoardFeature = Feature & Pick<LeaderboardOptions, 'onRanked'>

/** A board decides the game, so these are not the host's to give. */
const NOT_THE_HOSTS = ['options', 'rules', 'seed', 'board', 'queue', 'game', 'from'] as const

function gameFor({ board, allowsRestart, isCasual }: RankedState, props: DecidedProps): DecidedProps {
  const lock: Lockable[] = [...(props.lock ?? []), 'undo', 'hint', ...(allowsRestart ? [] : ['restart' as const])]
  const mode = board?.mode && board.mode in PROFILES ? (board.mode as Mode) : undefined
  return {
    ...props,
    ...Object.fromEntries(NOT_THE_HOSTS.map((name) => [name, undefined])),
    ...(board ? { mode, rules: board.rules } : { mode: props.mode ?? MODE_UNTIL_KNOWN }),
    saved: 'resume',
    lock,
    coverPause: props.coverPause || !isCasual,
    // The count covers the wait for the server, and no move can start a game that has no run yet.
    countsIn: true,
  }
}

function open({ server, id, playerToken }: LeaderboardOptions, storageKey: string | null, latest: () => BoardFeature) {
  let providers: Shelf | undefined
  let hostsProps: DecidedProps = {}
  const named = new Set<string>()
  const shelf = openShelf({ storageKey, playerToken, report: (trouble) => providers?.report(trouble) })
  const client = openClient(server, id, playerToken, shelf)
  const ranked = createRanked(client, (verdict) => latest().onRanked?.(verdict))

  function nameIgnored() {
    for (const name of NOT_THE_HOSTS) {
      if (!providers || hostsProps[name] === undefined || named.has(name)) continue
      named.add(name)
      console.error(`Blocks: "${name}" was ignored, as with "leaderboard" the server's board decides the game.`)
    }
  }

  return {
    ranked,
    store: ranked.store,
    isRestartLocked: () => !!hostsProps.lock?.includes('restart'),
    setUp(props) {
      hostsProps = props
      nameIgnored()
      return { ...gameFor(ranked.store.getState(), props), savedAs: client.identity }
    },
    // So that a screen reader tells of a single attempt before any key can use it.
    describe: (words) => termsOf(client.store.getState(), words.of(english)),
    start(providersShelf) {
      providers = providersShelf
      nameIgnored()
      return together(ranked.start(), startInPage(client))
    },
    attend: ranked.attend,
    steps: {
      begin: ranked.begin,
      again: ranked.begin,
      resume({ session }, usual) {
        ranked.check()
        if (session.store.getState().status === 'paused') usual()
      },
      end({ router }, usual) {
        const { isRanked } = ranked.store.getState()
        if (isRanked && client.store.getState().board?.attempts) router.openDialog('endAttempt')
        else usual()
      },
    },
    slots: { header: Header, ready: ReadyNotes, paused: PausedNotes, result: ResultNotes, transport: WatchedTransport },
    tools: { leaderboard: TableTool },
    dialogs: { leaderboard: TableDialog, name: NameDialog, contact: ContactDialog, endAttempt: EndDialog },
  } satisfies RankedPlugin
}

/** Ranks a provider's games on a board of a Blocks server. */
export function leaderboard(options: LeaderboardOptions): Feature {
  const { server, id, playerToken, onRanked } = readBoardProps({ ...options, leaderboard: options.id })
  checkServer(server)
  if (!id) refuseOption('id', 'the name of a board', options.id)
  const feature: BoardFeature = {
    name: NAME,
    identity: JSON.stringify([server, id]),
    playerToken,
    onRanked,
    open: ({ storageKey, latest }) => open({ server, id, playerToken }, storageKey, latest),
  }
  return feature
}
