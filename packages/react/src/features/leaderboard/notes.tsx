import { useEffect, useState } from 'react'
import { listen } from '../../base/listen'
import { useSessionState, useSolo, useStore } from '../../hooks'
import { CardButton } from '../../parts/status'
import { isAttended } from '../../runtime/runtime'
import { ContactForm } from './contact'
import { RewardView } from './reward'
import { phaseOf, type Run } from './run'
import { useBoardState, useRanked } from './use-ranked'
import { figureOf, outcomeOf, useBoardWords } from './words'

// What the cards before and after a ranked game have in common.

/** Shows a text, and has it spoken when it changes. */
export function Note({ text, isUrgent }: { text?: string | false; isUrgent?: boolean }) {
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

export function TableButton() {
  const solo = useSolo('Leaderboard')
  return (
    <CardButton runtime={solo} onClick={() => solo.router.openDialog('leaderboard')}>
      {useBoardWords()('leaderboard')}
    </CardButton>
  )
}

const REWARD_NOTES = { 'codes-per-day': 'boardCodesPerDay', 'codes-gone': 'boardCodesGone' } as const

/** What a result has earned, and why it is not more. */
export function Earnings({ run: { verdict, rewardNote } }: { run: Run }) {
  const words = useBoardWords()
  const solo = useSolo('Leaderboard')
  const reward = verdict?.reward
  const spoken = reward && `${words('boardReward')}: ${reward.text}`
  useEffect(() => {
    if (spoken && isAttended(solo)) solo.session.say(spoken)
  }, [solo, spoken])
  return (
    <>
      {reward && <RewardView reward={reward} />}
      <Note text={rewardNote && rewardNote in REWARD_NOTES && words(REWARD_NOTES[rewardNote])} />
    </>
  )
}

/** A verdict counts as shown only once its card has been before the player's eyes. */
function useShowing(isDue: boolean) {
  const { verdicts } = useRanked()
  const isInView = useSessionState(useSolo('Leaderboard'), ({ inView, dialog }) => inView && !dialog)
  useEffect(() => {
    if (!isDue || !isInView) return
    const show = () => document.hidden || verdicts.show()
    show()
    return listen(document, { visibilitychange: show })
  }, [verdicts, isDue, isInView])
}

/** The player's other results that are still on their way, or whose verdicts are news. */
export function useEarlierRuns() {
  const { runs, seatedRunId } = useBoardState()
  const shown = useStore(useRanked().verdicts.store, (state) => state.shown)
  useShowing(runs.some((run) => phaseOf(run) === 'judged' && run.isTold))
  const isNews = (run: Run) => ['ended', 'judged'].includes(phaseOf(run)) || shown.includes(run.id)
  return runs.filter((run) => run.id !== seatedRunId && isNews(run))
}

export function EarlierResults({ runs }: { runs: readonly Run[] }) {
  const words = useBoardWords()
  const state = useBoardState()
  const waiting = runs.filter((run) => !run.verdict).map((run) => outcomeOf(run, state, words))
  return (
    <>
      {[...new Set(waiting)].map((text) => (
        <Note key={text} text={text} />
      ))}
      {runs.map(
        (run) =>
          run.verdict && (
            <div key={run.id} className="blocks-earlier">
              <small>{words('boardEarlier', { result: figureOf(run.verdict, state.board, words) })}</small>
              <Note text={outcomeOf(run, state, words)} />
              <Earnings run={run} />
            </div>
          ),
      )}
    </>
  )
}

/** Asks for a contact after a counted result, on a board that wants one. */
export function ContactQuestion() {
  const ranked = useRanked()
  const words = useBoardWords()
  const { router } = useSolo('Leaderboard')
  const { top } = useBoardState()
  const hasSkipped = useStore(ranked.screens, (state) => state.hasSkippedContact)
  const hasContact = !!top?.player?.hasContact
  const [hadContact] = useState(hasContact)
  if (!top?.board.contact || hadContact) return null
  if (hasContact) return <Note text={words('boardContactSent')} />

  function close() {
    router.focus()
    ranked.skipContact()
  }

  return hasSkipped ? null : <ContactForm client={ranked.client} onDone={close} />
}
