import { type ReactNode } from 'react'
import { isPuzzle } from '../config/modes'
import { useCan, useGameState, useSessionState, type Runtime } from '../hooks'
import { can, type Offer } from '../runtime/offers'
import type { Trouble } from '../storage/slot'
import { describeNextStage, endingLabel, usePlayWords, type PlayWords } from '../words/play'
import { HostSlot } from './host-slots'
import { LevelChoice } from './level-choice'
import { Slot } from './slots'

interface ButtonProps {
  runtime: Runtime
  onClick: () => void
  isMain?: boolean
  /** Names it for tests and styles. */
  command?: string
  /** For a button that can come up under the pointer, in place of one that has just been clicked. */
  ignoresDoubleClick?: boolean
  children: ReactNode
}

/** A button that is about to go away, and so hands the focus to the game. */
export function CardButton({ runtime, onClick, isMain, command, ignoresDoubleClick, children }: ButtonProps) {
  return (
    <button
      type="button"
      part="button"
      className="blocks-button"
      data-main={isMain ? '' : undefined}
      data-command={command}
      onClick={({ detail }) => {
        runtime.router.focus()
        if (!ignoresDoubleClick || detail < 2) onClick()
      }}
    >
      {children}
    </button>
  )
}

type Label = Parameters<PlayWords>[0]

/** A button for something that the player may ask for. Nothing if they may not. */
function OfferButton({ runtime, offer, label, isMain }: OfferProps) {
  const words = usePlayWords()
  return useCan(runtime, offer) ? (
    <CardButton runtime={runtime} onClick={() => runtime.session.request(offer)} isMain={isMain}>
      {words(label)}
    </CardButton>
  ) : null
}

interface OfferProps {
  runtime: Runtime
  offer: Offer
  label: Label
  isMain?: boolean
}

/** 3, 2 or 1. */
export function Countdown({ runtime }: { runtime: Runtime }) {
  const words = usePlayWords()
  const countdown = useSessionState(runtime, (state) => state.countdown)
  const skip = () => runtime.router.down('confirm')
  return countdown ? (
    <div key={countdown} className="blocks-countdown" part="countdown" aria-hidden onClick={skip}>
      {words.number(countdown)}
    </div>
  ) : null
}

/** How to play. It has a line for each kind of control, and the stylesheet shows the one that the box has. */
function ReadyHint({ runtime }: { runtime: Runtime }) {
  const words = usePlayWords()
  const hasHold = useGameState(runtime, (state) => state.game.rules.hold)
  const swipes = useGameState(runtime, (state) => state.settings.touch === 'swipes')
  return (
    <>
      <span data-hint="keys">{words('readyHint')}</span>
      {swipes && <span data-hint="swipes">{words('swipesHint')}</span>}
      <span data-hint="gestures">
        {[words('swipesHint'), words('tapHint'), hasHold ? words('holdHint') : ''].join(' ')}
      </span>
    </>
  )
}

/** What lies over the well when the game is not simply in play. */
export function Status({ runtime }: { runtime: Runtime }) {
  const words = usePlayWords()
  const isCounting = useSessionState(runtime, (state) => state.countdown > 0)
  const isCovered = useSessionState(
    runtime,
    (state) => !!state.dialog || (state.status === 'over' && can(state, 'help')),
  )
  const view = useGameState(runtime, ({ snapshot: { status, phase }, driver }) => {
    if (!driver.takesInput) return null
    return status === 'playing' ? phase === 'stage-complete' && phase : status
  })
  const asksToRestart = useCan(runtime, 'confirmRestart')
  const restored = useGameState(runtime, (state) => state.restored)
  const retries = useGameState(runtime, (state) => isPuzzle(state.game.rules))
  const hasSetUp = useGameState(runtime, (state) => !!state.setup.profile.setUp)
  const stage = useGameState(runtime, (state) => view === 'stage-complete' && state.snapshot.stage)
  const over = useGameState(runtime, (state) => state.snapshot.over)
  const button = (offer: Offer, label: Label, isMain?: boolean) => (
    <OfferButton {...{ runtime, offer, label, isMain }} />
  )
  // The way on is there from the first render, before anyone could offer it.
  const goOn = (label: Label) => (
    <CardButton runtime={runtime} onClick={() => runtime.session.request('confirm')} command="ready" isMain>
      {words(label)}
    </CardButton>
  )

  if (!view || isCovered) return null
  if (isCounting) return <Countdown runtime={runtime} />
  return (
    <div className="blocks-card" part="overlay" data-overlay={view}>
      {view === 'ready' && (
        <>
          <HostSlot name="ready" />
          <LevelChoice runtime={runtime} />
          {goOn('play')}
          {hasSetUp && button('setUp', 'changeSetUp')}
          {button('continueSaved', 'continueSaved')}
          <Slot name="ready" />
          <ReadyHint runtime={runtime} />
        </>
      )}
      {view === 'paused' && (
        <>
          <b>{words(restored ? 'welcomeBack' : 'paused')}</b>
          {asksToRestart && <span role="alert">{words('restartAsk')}</span>}
          {goOn('resume')}
          {button('continueSaved', 'continueSaved')}
          {button('newGame', retries ? 'retry' : 'newGame')}
          {!retries && button('endGame', 'endGame')}
          <Slot name="paused" />
          <HostSlot name="paused" />
        </>
      )}
      {stage && (
        <>
          <b>{words('stageComplete')}</b>
          <span>{describeNextStage(stage, words)}</span>
        </>
      )}
      {over && (
        <>
          <b>{words(endingLabel(over.reason))}</b>
          {button('playAgain', 'playAgain', true)}
          <Slot name="result" />
        </>
      )}
    </div>
  )
}

const NOTICES = {
  damaged: 'storageDamaged',
  newer: 'storageNewer',
  unsaved: 'storageUnsaved',
  unkept: 'storageUnkept',
  dropped: 'storageDropped',
} as const satisfies Record<Trouble, Label>

/** The line that tells of stored data that was set aside, or of a game that cannot be saved. */
export function StorageNotice({ runtime }: { runtime: Runtime }) {
  const words = usePlayWords()
  const trouble = useSessionState(runtime, (state) => state.trouble)
  return (
    trouble && (
      <div className="blocks-card" part="overlay" data-overlay="notice" role="alert">
        <span>{words(NOTICES[trouble])}</span>
      </div>
    )
  )
}
