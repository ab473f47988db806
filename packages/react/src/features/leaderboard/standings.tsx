import { useEffect, useRef, useState, type ReactNode } from 'react'
import { useStore } from '../../hooks'
import type { Entry, Standings } from './api'
import type { Client } from './client'
import { leaveAt, type Page } from './left-at'
import { RewardView } from './reward'
import { Rows } from './rows'
import { Share } from './share'
import { hasJustPlayedInPrevious, obstacleFor, type Obstacle } from './state'
import { useTimeLeft } from './time'
import { heldNameOf, obstacleText, PERIOD_LABELS, placeOf, streakOf, useBoardWords } from './words'

const PAGE_SIZE = 10
const REFRESH_MS = 15_000

/** The client keeps the top of the present table. Any other page is read when it is asked for, and again with news. */
export function usePage(client: Client, { isPrevious, offset }: Page) {
  const top = useStore(client.store, (state) => state.top)
  const query = isPrevious || offset ? `period=${isPrevious ? 'previous' : 'current'}&offset=${offset}` : ''
  const [read, setRead] = useState<{ query: string; standings?: Standings; fault?: Obstacle }>()
  useEffect(() => {
    if (!query) return
    let isWanted = true
    client.readPage(query).then(
      (standings) => isWanted && setRead({ query, standings }),
      (error: unknown) => isWanted && setRead({ query, fault: obstacleFor(error) }),
    )
    return () => void (isWanted = false)
  }, [client, query, top])
  // The page before stays until the next has come, so that the focus keeps its place.
  return { standings: query && read ? read.standings : top, fault: read?.query === query ? read.fault : undefined }
}

/** Others go on playing, so a table is read as it appears, and again and again for as long as someone can see it. */
function useRefresh(client: Client) {
  const element = useRef<HTMLDivElement>(null)
  useEffect(() => {
    let isInView = true
    // After a fault the client asks again at a pace of its own.
    const refresh = () => {
      const { top, fault } = client.store.getState()
      if (isInView && !document.hidden && top && fault !== 'boardDown' && fault !== 'boardBusy') void client.sync()
    }
    const observer =
      globalThis.IntersectionObserver &&
      new IntersectionObserver((entries) => (isInView = entries.at(-1)!.isIntersecting))
    observer?.observe(element.current!)
    const timer = setInterval(refresh, REFRESH_MS)
    refresh()
    return () => {
      clearInterval(timer)
      observer?.disconnect()
    }
  }, [client])
  return element
}

interface StandingsProps {
  client: Client
  /** Undefined until the player has chosen one. */
  page: Page | undefined
  onPage: (page: Page) => void
  /** If it throws, the replay counts as one that could not be fetched. */
  onWatch: (replay: string, name: string) => void
  /** More buttons. */
  children?: ReactNode
}

/** A board's table for this period or the last, with the player's own place and rewards. */
export function StandingsView({ client, page: chosen, onPage, onWatch, children }: StandingsProps) {
  const words = useBoardWords()
  const state = useStore(client.store, (all) => all)
  const { board, top } = state
  const page = chosen ?? { isPrevious: hasJustPlayedInPrevious(state), offset: 0 }
  const { offset, isPrevious } = page
  const { standings, fault = state.fault } = usePage(client, page)
  const timeLeft = useTimeLeft(state, words)
  const [isReplayLost, setReplayLost] = useState(false)
  const element = useRefresh(client)
  useEffect(() => leaveAt(client, undefined), [client])
  const isOpen = (board?.state ?? 'open') === 'open'

  function watch({ runId, name }: Entry) {
    setReplayLost(false)
    client
      .readReplay(runId)
      .then((replay) => onWatch(replay, name))
      .catch(() => setReplayLost(true))
  }

  function status() {
    if (isReplayLost) return words('boardNoReplay')
    if (fault) return obstacleText(fault, state, words)
    if (!standings) return words('boardConnecting')
    return placeOf(standings, words) ?? (standings.total ? '' : words('boardEmpty'))
  }

  const turn = (label: 'boardHigher' | 'boardLower', to: number, isPossible: boolean) => (
    <button type="button" aria-disabled={!isPossible} onClick={() => isPossible && onPage({ isPrevious, offset: to })}>
      {words(label)}
    </button>
  )

  const smallPrint = [
    !isOpen && obstacleText(board?.state === 'ended' ? 'boardEnded' : 'boardUpcoming', state, words),
    heldNameOf(top, words),
    streakOf(top, words),
    standings?.total && !standings.replaysOpen && words(standings.guests ? 'boardReplaysFinal' : 'boardReplaysLater'),
    timeLeft,
  ]

  return (
    <div ref={element} className="blocks-standings">
      {board?.title && (
        <b className="blocks-board-title">
          <bdi>{board.title}</bdi>
        </b>
      )}
      {board && board.period !== 'all' && isOpen && (
        <div className="blocks-actions">
          {PERIOD_LABELS[board.period].map((label, index) => (
            <button
              key={label}
              type="button"
              aria-pressed={isPrevious === index > 0}
              onClick={() => onPage({ isPrevious: index > 0, offset: 0 })}
            >
              {words(label)}
            </button>
          ))}
        </div>
      )}
      <p role="status">{status()}</p>
      {top?.player?.rewards?.map((reward) => (
        <RewardView key={`${reward.code} ${reward.text}`} reward={reward} />
      ))}
      {!!standings?.total && <Rows standings={standings} onWatch={watch} />}
      {standings && (offset > 0 || standings.total > PAGE_SIZE) && (
        <div className="blocks-actions">
          {turn('boardHigher', offset - PAGE_SIZE, offset > 0)}
          {turn('boardLower', offset + PAGE_SIZE, offset + PAGE_SIZE < standings.total)}
        </div>
      )}
      {smallPrint.map((text, index) => (text ? <small key={index}>{text}</small> : null))}
      <div className="blocks-actions">
        {standings && <Share client={client} standings={standings} />}
        {children}
      </div>
    </div>
  )
}
