import { openReplay } from '@blocks/core/replay'
import { forwardRef, useMemo, useState, type ForwardRefExoticComponent, type RefAttributes } from 'react'
import { useGameState, usePageEffect, useSessionState, useSolo, useStore } from '../../hooks'
import { Tool } from '../../parts/icon'
import { CardButton, ReadyNotesContext } from '../../parts/status'
import { GameTransport } from '../../replay/game-transport'
import type { WholeGameProps } from '../../games/blocks-game'
import { Dialog } from '../../screens/dialog'
import type { Solo } from '../../runtime/solo'
import { createWords } from '../../base/words'
import type { Client } from './client'
import { NameScreen } from './name-screen'
import { RankedLine, ReadyNotes, ResultNotes, termsOf } from './notes'
import type { Ranked } from './ranked'
import { Standings, TOP } from './standings'
import { ClientContext, useRanked } from './use-ranked'
import { toWatched, watching, type Watched } from './watching'
import { english, useBoardWords } from './words'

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

interface ScreensProps {
  client: Client
  onWatch?: (replay: string) => void
  /** Gets the replay that takes the seat, and nothing once it has left. */
  onWatchHere: (watched?: Watched) => void
}

function BoardScreens({ client, onWatch, onWatchHere }: ScreensProps) {
  const solo = useSolo('Leaderboard')
  const words = useBoardWords()
  const dialog = useSessionState(solo, (state) => state.dialog)
  const hasName = useStore(client.store, (state) => client.isGuest && !!state.table?.player)
  // Kept here, so that whoever has watched a replay comes back to the same page.
  const [place, setPlace] = useState(TOP)

  const isWatching = useGameState(solo, (state) => state.driver === 'replay')
  usePageEffect(() => (isWatching ? () => onWatchHere() : undefined), [isWatching, onWatchHere])

  function watch(replay: string, name: string) {
    if (solo.session.store.getState().dialog !== 'leaderboard') return
    if (onWatch) return onWatch(replay)
    solo.router.focus()
    const watched = toWatched(name, openReplay(replay))
    solo.drive(watching(watched, () => openTable(solo)))
    solo.session.say(words('boardWatching', { name }))
    onWatchHere(watched)
  }

  if (dialog === 'name') return <NameScreen solo={solo} client={client} />
  return dialog === 'leaderboard' ? (
    <Dialog runtime={solo} title={words('leaderboard')}>
      <Standings client={client} place={place} onPlace={setPlace} onWatch={watch}>
        {hasName && (
          <CardButton runtime={solo} onClick={() => solo.session.openDialog('name')}>
            {words('boardYourName')}
          </CardButton>
        )}
      </Standings>
    </Dialog>
  ) : null
}

interface RankedGameProps extends WholeGameProps {
  client: Client
  /** What a board is added to. */
  Game: ForwardRefExoticComponent<WholeGameProps & RefAttributes<HTMLDivElement>>
}

/** The whole game, with its games ranked on a board. */
export const RankedGame = /* @__PURE__ */ forwardRef<HTMLDivElement, RankedGameProps>(function RankedGame(
  { client, Game, ...props },
  ref,
) {
  const [ranked, rankedProps] = useRanked(client, props)
  const [watched, setWatched] = useState<Watched>()
  const words = useMemo(() => createWords(props.labels, english), [props.labels])
  const terms = useStore(client.store, (state) => termsOf(state, words))
  return (
    <ClientContext.Provider value={client}>
      <ReadyNotesContext.Provider value={<ReadyNotes ranked={ranked} />}>
        <Game
          ref={ref}
          // So that a screen reader tells of a single attempt before any key can use it.
          aria-label={terms ? `${words('game')}. ${terms}` : words('game')}
          {...rankedProps}
          header={<Header ranked={ranked} watched={watched} />}
          transport={watched && <WatchedTransport {...watched} />}
          tools={
            <>
              <TableTool />
              {props.tools}
            </>
          }
          renderResult={(result) => (
            <>
              <ResultNotes ranked={ranked} allowsRestart={!props.lock?.includes('restart')} />
              {props.renderResult?.(result)}
            </>
          )}
        >
          <BoardScreens client={client} onWatch={props.onWatch} onWatchHere={setWatched} />
          {props.children}
        </Game>
      </ReadyNotesContext.Provider>
    </ClientContext.Provider>
  )
})
