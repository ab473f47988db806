import { forwardRef, useContext, useMemo, useRef, useState } from 'react'
import type { Theme } from '../config/modes'
import { usePageEffect } from '../hooks'
import { Root, type PartProps } from '../parts/part'
import { ReplayViewer } from './replay-viewer'
import type { Labels } from './labels'
import { createWords, LabelsContext } from '../base/words'
import type { BoardPlugin } from '../features/leaderboard'
import { createClient } from '../features/leaderboard/client'
import { readBoardProps, type BoardProps } from '../features/leaderboard/props'
import { Standings, TOP } from '../features/leaderboard/standings'
import { usePlugin } from '../parts/slots'
import { english } from '../features/leaderboard/words'

/** The props of `Leaderboard`. Inside a `BlocksGame` with a board, it needs none. */
export interface LeaderboardProps extends PartProps, BoardProps {
  /** Takes a replay that the player chose to watch. Without it, the replay plays below the table. */
  onWatch?: (replay: string) => void
  /** That of the game, so that the table knows which guest is looking. Default `'blocks'`. */
  storageKey?: string | null
  /** With no provider: the look. Default `'auto'`. */
  theme?: Theme
  /** Your own words, or a translation. Default the provider's. */
  labels?: Labels
}

/** Undefined unless the props name both a server and a board. */
function useClient(props: BoardProps, storageKey: string | null = 'blocks') {
  const { server, id, playerToken } = readBoardProps(props)
  return useMemo(
    () => (server && id ? createClient(server, id, playerToken, storageKey) : undefined),
    [server, id, playerToken, storageKey],
  )
}

/** A board's table, with the player's place, the period before and the replays. With no server it shows nothing. */
export const Leaderboard = /* @__PURE__ */ forwardRef<HTMLDivElement, LeaderboardProps>(
  function Leaderboard(props, ref) {
    const { server, leaderboard, playerToken, storageKey, onWatch, labels: ownLabels, ...attributes } = props
    const own = useClient({ server, leaderboard, playerToken }, storageKey)
    const ofTheGame = usePlugin<BoardPlugin>('leaderboard')?.client
    const labelsAround = useContext(LabelsContext)
    const [place, setPlace] = useState(TOP)
    const [replay, setReplay] = useState<string>()
    const opener = useRef<Element | null>(null)
    usePageEffect(() => own?.start(), [own])

    const client = own ?? ofTheGame
    const labels = ownLabels ?? labelsAround
    const words = createWords(labels, english)
    if (!client) return null

    function watch(chosen: string) {
      opener.current = document.activeElement
      setReplay(chosen)
    }

    function stopWatching() {
      setReplay(undefined)
      if (opener.current instanceof HTMLElement) opener.current.focus()
    }

    return (
      <Root name="leaderboard" rootRef={ref} lang={words('locale')} {...attributes}>
        <LabelsContext.Provider value={labels}>
          <Standings
            key={client.identity}
            client={client}
            place={place}
            onPlace={setPlace}
            onWatch={onWatch ?? watch}
          />
        </LabelsContext.Provider>
        {replay && (
          <>
            <ReplayViewer replay={replay} labels={labels} theme={props.theme} storageKey={null} autoFocus />
            <button type="button" className="blocks-button" onClick={stopWatching}>
              {words('close')}
            </button>
          </>
        )}
      </Root>
    )
  },
)
