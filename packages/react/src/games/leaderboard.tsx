import { forwardRef, useContext, useMemo, useRef, useState } from 'react'
import { createWords, LabelsContext } from '../base/words'
import type { Theme } from '../config/modes'
import { leaveAt, leftAt } from '../features/leaderboard/left-at'
import { openClient, startInPage } from '../features/leaderboard/page'
import { useBoardProps, type BoardProps } from '../features/leaderboard/props'
import { StandingsView } from '../features/leaderboard/standings'
import { useRankedPlugin } from '../features/leaderboard/use-ranked'
import { english } from '../features/leaderboard/words'
import { usePageEffect } from '../hooks'
import { Root, type PartProps } from '../parts/part'
import { openShelf } from '../storage/shelf'
import type { Labels } from './labels'
import { ReplayViewer } from './replay-viewer'

/** The props of `Leaderboard`. Inside a game with a board, it needs none. */
export interface LeaderboardProps extends PartProps, Omit<BoardProps, 'onRanked'> {
  /** Takes a replay that the player chose to watch, and whose it is. Without it, the replay plays below the table. */
  onWatch?: (replay: string, entry: { name: string }) => void
  /** That of the game, so that the table knows which guest is looking. Default `'blocks'`. */
  storageKey?: string | null
  /** With no provider: the look. Default `'auto'`. */
  theme?: Theme
  /** Your own words, or a translation. Default the provider's. */
  labels?: Labels
}

/** The board that the props name, or else that of the game around. */
function useClient(props: BoardProps, storageKey: string | null = 'blocks') {
  const { server, id, playerToken } = useBoardProps(props)
  const own = useMemo(
    () => (server && id ? openClient(server, id, playerToken, openShelf({ storageKey, playerToken })) : undefined),
    [server, id, playerToken, storageKey],
  )
  usePageEffect(() => own && startInPage(own), [own])
  const ofTheGame = useRankedPlugin()?.ranked.client
  return own ?? ofTheGame
}

/** A board's table, with the player's place, the period before and the replays. With no server it shows nothing. */
export const Leaderboard = /* @__PURE__ */ forwardRef<HTMLDivElement, LeaderboardProps>(
  function Leaderboard(props, ref) {
    const { server, leaderboard, playerToken, storageKey, onWatch, labels: ownLabels, ...attributes } = props
    const client = useClient({ server, leaderboard, playerToken }, storageKey)
    const labelsAround = useContext(LabelsContext)
    const [page, setPage] = useState(() => client && leftAt(client))
    const [watched, setWatched] = useState<{ replay: string; name: string }>()
    const opener = useRef<Element | null>(null)

    const labels = ownLabels ?? labelsAround
    const words = createWords(labels, english)
    if (!client) return null

    function watch(replay: string, name: string) {
      if (onWatch) {
        leaveAt(client!, page)
        return onWatch(replay, { name })
      }
      opener.current = document.activeElement
      setWatched({ replay, name })
    }

    function stopWatching() {
      setWatched(undefined)
      if (opener.current instanceof HTMLElement) opener.current.focus()
    }

    return (
      <Root name="leaderboard" rootRef={ref} lang={labels?.locale ?? 'en'} {...attributes}>
        <LabelsContext.Provider value={labels}>
          <StandingsView key={client.identity} client={client} page={page} onPage={setPage} onWatch={watch} />
        </LabelsContext.Provider>
        {watched && (
          <>
            <div className="blocks-board-line">
              <span className="blocks-caption">{words('boardReplay')}</span>
              <bdi translate="no">{watched.name}</bdi>
            </div>
            <ReplayViewer replay={watched.replay} labels={labels} theme={props.theme} storageKey={null} autoFocus />
            <button type="button" className="blocks-button" onClick={stopWatching}>
              {words('close')}
            </button>
          </>
        )}
      </Root>
    )
  },
)
