import { openMatch } from '@blocks/core/match'
import { useMemo, useRef, useState, type ForwardedRef } from 'react'
import { useLatest, usePageEffect, useSessionState } from '../hooks'
import { closeOnBack } from '../base/back'
import { forgetLink, makeLink, readLink } from '../base/link'
import { listen } from '../base/listen'
import { Stage, type StageProps } from '../parts/stage'
import { openOrExplain, type ReplayFault } from '../replay/faults'
import type { Feature } from '../runtime/feature'
import { together } from '../base/signal'
import { createWords, type OwnLabels } from '../base/words'
import { MatchContext, ownSeatOf, useMatchStatus, useTable, type MatchRuntime } from './context'
import { speakMatch } from './speech'
import type { MatchCallbacks } from './host'
import type { MatchTable } from './table'
import { allMatchWords } from './words'

/** The props that a match on this device and one online have in common. */
export interface MatchStageProps extends StageProps, MatchCallbacks {
  /** A round to watch first: its replay, or a link that holds one. Default one in the page's address, after `#match=`. */
  replay?: string
  /** Called when the player goes on from that round to the match. By default `#match=` is taken out of the address. */
  onReplayClose?: () => void
  /** Takes a round that the player chose to watch, as to put it in the address and give it back as `replay`. By default it plays at once, and the browser's Back leaves it. */
  onWatch?: (replay: string) => void
  /** Makes the link to a round. Default the page's own address, with `#match=` and the replay. */
  linkTo?: (replay: string) => string
}

const usualLink = (replay: string) => makeLink('match', replay)

/** Or else a reload would show the round again, in place of the match. */
const forgetReplayInAddress = () => forgetLink('match')

/** Watches the round that the props or the address give. Returns what is wrong with it, if anything is. */
function useSharedRound(
  table: MatchTable,
  replay: string | undefined,
  isLive: boolean,
  onClose = forgetReplayInAddress,
) {
  const [fault, setFault] = useState<ReplayFault>()
  const latestOnClose = useLatest(onClose)
  usePageEffect(() => {
    if (!isLive) return
    let isOpen = false
    function open() {
      const text = replay ?? readLink('match')
      const playback = text && openOrExplain(openMatch, text)
      setFault((typeof playback === 'string' && playback) || undefined)
      isOpen = typeof playback === 'object'
      if (typeof playback !== 'object') return table.stopWatching()
      table.session.pause()
      table.watch(playback)
    }
    open()
    return together(
      table.store.subscribe(({ watching }) => {
        if (!isOpen || watching) return
        isOpen = false
        latestOnClose.current()
      }),
      replay === undefined ? listen(window, { hashchange: open }) : () => {},
    )
  }, [table, replay, isLive, latestOnClose])
  return fault
}

/** Returns the way to watch a round that the player has chosen, which the browser's Back then leaves. */
function useChosenRound(table: MatchTable, isWatching: boolean) {
  const isChosen = useRef(false)
  usePageEffect(() => {
    if (!isWatching || !isChosen.current) return
    isChosen.current = false
    return closeOnBack(table.router.root()!, table.stopWatching)
  }, [table, isWatching])
  return (replay: string) => {
    isChosen.current = true
    table.watch(openMatch(replay))
  }
}

interface Props extends Omit<MatchStageProps, keyof MatchCallbacks>, Pick<MatchRuntime, 'table' | 'chooseLevel'> {
  labels?: OwnLabels
  rootRef: ForwardedRef<HTMLDivElement>
  features: readonly Feature[]
}

/** The root of a match. Parts outside any `Seat` read that of the first person on this device. */
export function MatchStage({ table, chooseLevel, replay, onReplayClose, onWatch, linkTo, children, ...props }: Props) {
  const words = useMemo(() => createWords(props.labels, allMatchWords), [props.labels])
  const status = useMatchStatus(table)
  const runtime = useTable(table, (state) => state.seats[Math.max(0, ownSeatOf(state))] ?? state.seats[0]!)
  const isWatching = useTable(table, (state) => !!state.watching)
  const watchHere = useChosenRound(table, isWatching)
  const latest = useLatest({ words, watch: onWatch ?? watchHere, linkTo, chooseLevel })
  const isLive = useSessionState(table, (state) => state.live)
  const fault = useSharedRound(table, replay, isLive, onReplayClose)
  const context = useMemo(
    (): MatchRuntime => ({
      table,
      linkTo: (text) => (latest.current.linkTo ?? usualLink)(text),
      watch: (text) => latest.current.watch(text),
      chooseLevel: (level) => latest.current.chooseLevel?.(level),
    }),
    [table, latest],
  )

  usePageEffect(() => speakMatch(table, () => latest.current.words), [table, latest])

  return (
    <Stage
      part="match"
      aria-label={words('match')}
      {...props}
      runtime={runtime}
      data-part="match"
      data-status={status}
      data-watching={isWatching ? '' : undefined}
    >
      <MatchContext.Provider value={context}>
        {children}
        {fault && status === 'ready' && (
          <div className="blocks-part blocks-card" part="overlay" data-overlay="notice" role="alert">
            <span>{words(fault)}</span>
          </div>
        )}
      </MatchContext.Provider>
    </Stage>
  )
}
