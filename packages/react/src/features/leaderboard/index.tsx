import { openReplay } from '@blocks/core/replay'
import { together } from '../../base/signal'
import { createOwnedStore } from '../../base/store'
import { PROFILES, type Mode } from '../../config/modes'
import type { Lockable } from '../../config/setup'
import { useGameState, useSolo, useStore } from '../../hooks'
import { Tool } from '../../parts/icon'
import { CardButton } from '../../parts/status'
import { GameTransport } from '../../replay/game-transport'
import type { DialogViewProps, Feature, Plugin } from '../../runtime/feature'
import type { Solo } from '../../runtime/solo'
import { Dialog } from '../../screens/dialog'
import { createClient, type Client } from './client'
import { NameScreen } from './name-screen'
import { RankedLine, ReadyNotes, ResultNotes, termsOf } from './notes'
import { MODE_UNTIL_KNOWN, readBoardProps } from './props'
import { createRanked, type Ranked } from './ranked'
import { Standings, TOP, type Place } from './standings'
import { mayPlayAgain } from './state'
import { toWatched, watching, type Watched } from './watching'
import { english, useBoardWords } from './words'

/** Names a board, and who plays on it. */
export interface LeaderboardOptions {
  /** The address of a Blocks server. */
  server: string
  /** The name of one of its boards, such as `'daily'`. */
  id: string
  /** A token that your site got for one of its own users. Without it, the player is a guest. */
  playerToken?: string
}

export interface BoardPlugin extends Plugin {
  readonly client: Client
}

const PODIUM = 'M9 20V6h6v14M3 20v-8h6M15 15h6v5H3'

function openTable(solo: Solo) {
  solo.router.focus()
  solo.drive()
  solo.router.openDialog('leaderboard')
}

function TableTool() {
  const solo = useSolo('Leaderboard')
  const open = () => solo.router.openDialog('leaderboard')
  return <Tool name="leaderboard" label={useBoardWords()('leaderboard')} path={PODIUM} onClick={open} />
}

/** Stands above the well: whether the game is ranked, or whose replay it is. */
function Header({ ranked, watched }: { ranked: Ranked; watched?: Watched }) {
  const words = useBoardWords()
  return (
    <div className="blocks-board-line">
      {watched ? (
        <>
          <span className="blocks-caption">{words('boardReplay')}</span>
          <bdi translate="no">{watched.name}</bdi>
        </>
      ) : (
        <RankedLine ranked={ranked} />
      )}
    </div>
  )
}

function WatchedTransport({ playback, player }: Watched) {
  const solo = useSolo('Leaderboard')
  const words = useBoardWords()
  const close = () => openTable(solo)
  return (
    <GameTransport playback={playback} player={player} onClose={close}>
      <CardButton runtime={solo} command="back" isMain onClick={close}>
        {words('close')}
      </CardButton>
    </GameTransport>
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

function openBoard(client: Client): BoardPlugin {
  const ranked = createRanked(client)
  // The place is kept here, so that whoever has watched a replay comes back to the same page.
  const screens = createOwnedStore<{ place: Place; watched?: Watched }>({ place: TOP })
  let allowsRestart = true

  function useWatched() {
    const watched = useStore(screens.store, (state) => state.watched)
    return useGameState(useSolo('Leaderboard'), ({ driver }) => driver.isRecorded) ? watched : undefined
  }

  function Transport() {
    const watched = useWatched()
    return watched && <WatchedTransport {...watched} />
  }

  function TableDialog({ onWatch }: DialogViewProps) {
    const solo = useSolo('Leaderboard')
    const words = useBoardWords()
    const hasName = useStore(client.store, (state) => client.isGuest && !!state.table?.player)
    const place = useStore(screens.store, (state) => state.place)

    function watch(replay: string, name: string) {
      if (solo.session.store.getState().dialog !== 'leaderboard') return
      if (onWatch) return onWatch(replay)
      solo.router.focus()
      const watched = toWatched(name, openReplay(replay))
      screens.set({ watched })
      solo.drive(watching(watched, () => openTable(solo)))
      solo.session.say(words('boardWatching', { name }))
    }

    return (
      <Dialog runtime={solo} title={words('leaderboard')}>
        <Standings client={client} place={place} onPlace={(next) => screens.set({ place: next })} onWatch={watch}>
          {hasName && (
            <CardButton runtime={solo} onClick={() => solo.session.openDialog('name')}>
              {words('boardYourName')}
            </CardButton>
          )}
        </Standings>
      </Dialog>
    )
  }

  const Line = () => <Header ranked={ranked} watched={useWatched()} />
  const Name = () => <NameScreen solo={useSolo('Leaderboard')} client={client} />

  return {
    client,
    store: {
      ...client.store,
      subscribe: (listener) => together(...[client, ranked].map(({ store }) => store.subscribe(listener))),
    },
    setUp(props) {
      const { board, run, isReady } = ranked.store.getState()
      const allowsNoRestart = (run || isReady) && !mayPlayAgain(client.store.getState())
      allowsRestart = !props.lock?.includes('restart')
      const lock: Lockable[] = [...(props.lock ?? []), 'undo', 'hint', ...(allowsNoRestart ? ['restart' as const] : [])]
      const mode = board?.mode && board.mode in PROFILES ? (board.mode as Mode) : undefined
      const game = board ? { mode, rules: board.rules } : { mode: props.mode ?? MODE_UNTIL_KNOWN }
      return { ...props, ...NOT_THE_HOSTS, ...game, saved: 'resume', lock, savedAs: client.identity, countsIn: true }
    },
    describe: (words) => termsOf(client.store.getState(), words.of(english)),
    start: ranked.start,
    attend: ranked.attach,
    steps: { begin: ranked.begin, again: ranked.begin },
    slots: {
      header: Line,
      ready: () => <ReadyNotes ranked={ranked} />,
      result: () => <ResultNotes ranked={ranked} allowsRestart={allowsRestart} />,
      transport: Transport,
    },
    tools: { leaderboard: TableTool },
    dialogs: { leaderboard: TableDialog, name: Name },
  }
}

export function leaderboard(options: LeaderboardOptions): Feature {
  const { server, id, playerToken } = readBoardProps({ ...options, leaderboard: options.id })
  return {
    name: 'leaderboard',
    identity: JSON.stringify([server, id]),
    playerToken,
    open: ({ storageKey }) => openBoard(createClient(server, id, playerToken, storageKey)),
  }
}
