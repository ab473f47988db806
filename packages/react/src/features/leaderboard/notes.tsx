import { useEffect } from 'react'
import { useCan, useGameState, useSessionState, useSolo, useStore } from '../../hooks'
import { CardButton } from '../../parts/status'
import { isAttended } from '../../runtime/runtime'
import type { Ranked } from './ranked'
import { Share } from './share'
import { attemptsOf, obstacleOf, type BoardState } from './state'
import { placeOf, useBoardWords, useTimeToNext, type BoardWords } from './words'

// What the cards over a ranked game say of its board.

function outcomeText({ outcome, table }: BoardState, words: BoardWords) {
  // A game that ran over midnight is in yesterday's table, and not in this one.
  return outcome === 'placed' ? (placeOf(table, words) ?? words('boardCounted')) : outcome && words(outcome)
}

/** Shows a text, and has it spoken when it changes. */
function Note({ text, isUrgent }: { text?: string; isUrgent?: boolean }) {
  const solo = useSolo('Leaderboard')
  useEffect(() => {
    if (text && isAttended(solo)) solo.session.say(text)
  }, [solo, text])
  return text ? (
    <p className="blocks-board-note" data-urgent={isUrgent ? '' : undefined}>
      {text}
    </p>
  ) : null
}

function TableButton() {
  const solo = useSolo('Leaderboard')
  return (
    <CardButton runtime={solo} onClick={() => solo.router.openDialog('leaderboard')}>
      {useBoardWords()('leaderboard')}
    </CardButton>
  )
}

/** What a player must know before Play, which is the first thing that a screen reader says of the game too. */
export function termsOf(state: BoardState, words: BoardWords): string | undefined {
  const obstacle = obstacleOf(state)
  if (obstacle) return words(obstacle)
  const count = attemptsOf(state)
  return count ? words('boardAttempts', { count }) : undefined
}

export function ReadyNotes({ ranked: { client, store } }: { ranked: Ranked }) {
  const words = useBoardWords()
  const state = useStore(client.store, (all) => all)
  const isAsking = useStore(store, (all) => all.isAsking)
  const timeToNext = useTimeToNext(client, words)
  const isUnsent = state.outcome === 'boardKept'
  const terms = termsOf(state, words)
  return (
    <>
      <Note text={terms} isUrgent />
      {isAsking ? (
        <p className="blocks-board-note">{words('boardConnecting')}</p>
      ) : (
        <Note text={isUnsent ? words('boardKept') : placeOf(state.table, words)} />
      )}
      <TableButton />
      {timeToNext && <span>{terms ? timeToNext : `${words('boardSamePieces')} ${timeToNext}`}</span>}
    </>
  )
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

/** `allowsRestart` is false if the host has locked it. */
export function ResultNotes({ ranked: { client, store }, allowsRestart }: { ranked: Ranked; allowsRestart: boolean }) {
  const words = useBoardWords()
  const hasPlayAgain = useCan(useSolo('Leaderboard'), 'playAgain')
  const timeToNext = useTimeToNext(client, words)
  const state = useStore(client.store, (all) => all)
  const isRanked = useStore(store, (all) => !!all.run)
  const { outcome, table } = state
  const obstacle = obstacleOf(state)
  return (
    <>
      <Note text={isRanked ? outcomeText(state, words) : words('boardUnranked')} isUrgent />
      <Note text={termsOf(state, words)} />
      {obstacle === 'boardSpent' && timeToNext && (
        <p className="blocks-board-note" data-next="">
          {timeToNext}
        </p>
      )}
      {allowsRestart && obstacle && !hasPlayAgain && <UnrankedButton />}
      <TableButton />
      {isRanked && outcome === 'placed' && table && <Share table={table} />}
    </>
  )
}

/** The line above the well, which says whether the game in play is ranked. */
export function RankedLine({ ranked: { client, store } }: { ranked: Ranked }) {
  const words = useBoardWords()
  const solo = useSolo('Leaderboard')
  const isReady = useGameState(solo, (state) => state.snapshot.status === 'ready')
  const obstacle = useStore(client.store, obstacleOf)
  const hasRun = useStore(store, (state) => !!state.run)
  const isCounting = useSessionState(solo, (state) => state.countdown > 0)
  const isRanked = hasRun ? obstacle !== 'boardBanned' : isReady && !isCounting && !obstacle
  const text = words(isRanked ? 'boardRanked' : obstacle === 'boardDown' ? 'boardOffline' : 'boardUnranked')
  useEffect(() => {
    if (!isReady && !isRanked) solo.session.say(text)
  }, [solo, isReady, isRanked, text])
  return <span className="blocks-caption">{text}</span>
}
