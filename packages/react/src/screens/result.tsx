import type { Rules, Snapshot } from '@blocks/core'
import { useMemo, type ReactNode } from 'react'
import { useCan, useGameState, type Runtime } from '../hooks'
import { isPuzzle, isWin, takesChoices, type ModeOptions } from '../config/modes'
import { HostSlot } from '../parts/host-slots'
import { Later } from '../parts/later'
import { useMashGuard } from '../parts/mash-guard'
import { FigureView } from '../parts/stats'
import { CardButton } from '../parts/status'
import { SecondTries } from '../parts/second-tries'
import { Slot, useFeatures, useIsFilled } from '../parts/slots'
import { nameEnding } from '../parts/speech/sentences'
import { endingLabel } from '../words/play'
import { useEndingWords } from '../words/ending'
import { replayOf } from '../base/replay-text'
import { setUp } from './dialogs'
import { Confetti, Difference } from './occasion'
import { resultFigures } from './result-figures'

/** A game that is over. */
export interface GameResult {
  readonly snapshot: Snapshot
  readonly rules: Rules
  /** The mode's options, with those that the player chose on a set-up screen. */
  readonly options: ModeOptions
  /** Null for a game that did not record. */
  readonly replay: string | null
}

export type RenderResult = (result: GameResult) => ReactNode

/** The card at the end of a game. It stands aside from the top of the stack, where the game was lost. */
export function Result({ runtime, renderResult }: { runtime: Runtime; renderResult?: RenderResult }) {
  const words = useEndingWords()
  const state = useGameState(runtime, (all) => all)
  const mashGuard = useMashGuard(runtime)
  const { snapshot, game, setup, standing, choices } = state
  const replay = useMemo(() => (snapshot.over ? replayOf(game) : null), [game, snapshot])
  const canPlayAgain = useCan(runtime, 'playAgain')
  const features = useFeatures()
  const hasNotes = useIsFilled('result')
  if (!snapshot.over) return null
  const { reason } = snapshot.over
  const { profile } = setup
  const isSummary = profile.result === 'summary'
  const ofPuzzle = isPuzzle(game.rules)
  const isWon = isWin(game.rules, snapshot)
  const title = nameEnding(state, words, features) ?? words(endingLabel(reason))

  const card = (
    <div
      className="blocks-part blocks-card blocks-result"
      part="overlay result"
      role="group"
      aria-label={title}
      data-overlay="over"
      data-won={isWon ? '' : undefined}
      data-puzzle={ofPuzzle ? '' : undefined}
      data-record={standing.isBest ? '' : undefined}
      {...mashGuard}
    >
      <div className="blocks-heading">
        <b>{title}</b>
        {standing.isBest && <mark>{words('newBest')}</mark>}
      </div>
      {isSummary && reason.endsWith('-out') && (
        <span>{words(reason === 'lock-out' ? 'endLockOut' : 'endBlockOut')}</span>
      )}
      {!ofPuzzle && (
        <dl className="blocks-figures">
          {resultFigures(state).map((figure, index) => (
            <FigureView key={figure} runtime={runtime} figure={figure} rank={index + 1} isResult />
          ))}
        </dl>
      )}
      <Difference state={state} />
      {isSummary && <Later chunk={setUp}>{({ RunSummary }) => <RunSummary state={state} />}</Later>}
      <HostSlot name="result" />
      <div className="blocks-actions">
        {ofPuzzle && <SecondTries runtime={runtime} main={isWon ? undefined : 'retry'} />}
        {canPlayAgain && !ofPuzzle && (
          <CardButton runtime={runtime} onClick={() => runtime.session.request('playAgain')} isMain>
            {words(profile.again ?? 'playAgain')}
          </CardButton>
        )}
        {canPlayAgain && takesChoices(profile) && (
          <CardButton runtime={runtime} onClick={() => runtime.session.request('newGame')}>
            {words(profile.setUp ? 'newRun' : 'changeLevel')}
          </CardButton>
        )}
        <Slot name="actions" />
      </div>
      {(hasNotes || renderResult) && (
        <div className="blocks-actions">
          <Slot name="result" />
          {renderResult?.({ snapshot, rules: game.rules, options: { ...setup.options, ...choices }, replay })}
        </div>
      )}
    </div>
  )
  return (
    <>
      {card}
      {(standing.isBest || (ofPuzzle && isWon)) && !state.restored && <Confetti />}
    </>
  )
}
