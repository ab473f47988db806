import { useEffect } from 'react'
import { useCan, useGameState, useSessionState, useSolo, useStore } from '../../hooks'
import { CardButton } from '../../parts/status'
import { lastChanceOf } from './attempt'
import { ContactQuestion, EarlierResults, Earnings, Note, TableButton, useEarlierRuns } from './notes'
import { isLapsed } from './run'
import { Share } from './share'
import { usePage } from './standings'
import { obstacleOf, periodOf, seatedRunOf, setAsideRunOf } from './state'
import { useTimeLeft, useTimeUntil } from './time'
import { useBoardState, useRanked, useRankedPlugin, useWatched } from './use-ranked'
import { heldNameOf, outcomeOf, placeOf, streakOf, termsOf, useBoardWords } from './words'

// What a ranked game says of its board: above the well, and on the cards before it, in its pause and after it.

/** The line above the well, which says whether the game in play is ranked, or whose replay it is. */
export function Header() {
  const words = useBoardWords()
  const solo = useSolo('Leaderboard')
  const { isRanked: hasRun, obstacle } = useStore(useRanked().store, (state) => state)
  const watched = useWatched()
  const isReady = useGameState(solo, (state) => state.snapshot.status === 'ready')
  const isCounting = useSessionState(solo, (state) => state.countdown > 0)
  const isRanked = hasRun ? obstacle !== 'boardBanned' : isReady && !isCounting && !obstacle
  const text = words(isRanked ? 'boardRanked' : obstacle === 'boardDown' ? 'boardOffline' : 'boardUnranked')
  useEffect(() => {
    if (!isReady && !isRanked && !watched) solo.session.say(text)
  }, [solo, isReady, isRanked, watched, text])
  return (
    <div className="blocks-board-line">
      <span className="blocks-caption">{watched ? words('boardReplay') : text}</span>
      {watched && <bdi translate="no">{watched.name}</bdi>}
    </div>
  )
}

/** A ranked game of this browser's that is not in the seat: it went on in another tab, or its time ran out. */
function SetAside() {
  const words = useBoardWords()
  const solo = useSolo('Leaderboard')
  const { attempt } = useRanked()
  const run = setAsideRunOf(useBoardState())
  if (!run?.line) return null
  const isLate = isLapsed(run, Date.now())
  return (
    <>
      <Note text={isLate && words('boardLapsed')} />
      <CardButton runtime={solo} onClick={() => attempt.continueWith(run)}>
        {words(isLate ? 'boardFinishUnranked' : 'boardContinueHere')}
      </CardButton>
    </>
  )
}

export function ReadyNotes() {
  const words = useBoardWords()
  const state = useBoardState()
  const { board, top, isGuestUnstored } = state
  const isAsking = useStore(useRanked().screens, (all) => all.isAsking)
  const earlier = useEarlierRuns()
  const timeLeft = useTimeLeft(state, words)
  const terms = termsOf(state, words)
  const isShared = board?.seeds ? board.seeds === 'shared' : board?.period !== 'all'
  const hasCounted = earlier.some((run) => run.verdict?.counted)
  const saysPlace = earlier.some((run) => run.verdict?.counted && periodOf(run, board) === 'present')
  const smallPrint = [board && isShared && !terms && words('boardSamePieces'), timeLeft].filter(Boolean).join(' ')
  return (
    <>
      {board?.title && (
        <b className="blocks-board-title">
          <bdi>{board.title}</bdi>
        </b>
      )}
      <Note text={terms} isUrgent />
      {isAsking ? (
        <p className="blocks-board-note">{words('boardConnecting')}</p>
      ) : (
        <Note text={!saysPlace && placeOf(top, words)} />
      )}
      <EarlierResults runs={earlier} />
      <Note text={streakOf(top, words)} />
      {hasCounted && <ContactQuestion />}
      <SetAside />
      <Note text={isGuestUnstored && words('boardGuestNotKept')} />
      <TableButton />
      {smallPrint && <span>{smallPrint}</span>}
    </>
  )
}

const HURRY_MS = 6 * 3_600_000

/** A paused game cannot wait for ever. */
export function PausedNotes() {
  const words = useBoardWords()
  const game = useGameState(useSolo('Leaderboard'), (state) => state.game)
  const run = seatedRunOf(useBoardState())
  const lastChance = run?.expiresAt && lastChanceOf(run, game)
  const time = useTimeUntil(lastChance, words)
  const isSoon = !!lastChance && lastChance - Date.now() < HURRY_MS
  return isSoon && time ? <p className="blocks-board-note">{words('boardHurry', { time })}</p> : null
}

/** The way on from an attempt that no other follows. It asks the server for nothing, and so can use no attempt. */
function UnrankedButton() {
  const solo = useSolo('Leaderboard')
  function play() {
    solo.restart(undefined, { hidesDeal: true })
    solo.session.countIn()
  }
  return (
    <CardButton runtime={solo} onClick={play}>
      {useBoardWords()('boardPlayUnranked')}
    </CardButton>
  )
}

export function ResultNotes() {
  const words = useBoardWords()
  const { ranked, isRestartLocked } = useRankedPlugin()!
  const { client } = ranked
  const hasPlayAgain = useCan(useSolo('Leaderboard'), 'playAgain')
  const state = useBoardState()
  const timeLeft = useTimeLeft(state, words)
  const earlier = useEarlierRuns()
  const run = seatedRunOf(state)
  const counted = !!run?.verdict?.counted
  const period = run && periodOf(run, state.board)
  const { standings } = usePage(client, { isPrevious: counted && period === 'previous', offset: 0 })
  const obstacle = obstacleOf(state)
  return (
    <>
      <Note text={run ? outcomeOf(run, state, words) : words('boardUnranked')} isUrgent />
      {run && <Earnings run={run} />}
      <EarlierResults runs={earlier} />
      {(counted || earlier.some((other) => other.verdict?.counted)) && <ContactQuestion />}
      <Note text={counted && heldNameOf(state.top, words)} />
      <Note text={counted && streakOf(state.top, words)} />
      <Note text={state.isGuestUnstored && words('boardGuestNotKept')} />
      <Note text={termsOf(state, words)} />
      {obstacle === 'boardSpent' && timeLeft && (
        <p className="blocks-board-note" data-next="">
          {timeLeft}
        </p>
      )}
      {!isRestartLocked() && obstacle && !hasPlayAgain && <UnrankedButton />}
      <TableButton />
      {counted && period !== 'earlier' && standings && <Share client={client} standings={standings} />}
    </>
  )
}
