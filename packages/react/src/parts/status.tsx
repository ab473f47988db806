import type { ReactNode } from 'react'
import { useGameState, type Runtime } from '../hooks'
import { describeNextStage, endingLabel, usePlayWords } from '../words/words'

interface ButtonProps {
  runtime: Runtime
  onClick: () => void
  isMain?: boolean
  children: ReactNode
}

/** A button that is about to go away, and so hands the focus to the game. */
export function CardButton({ runtime, onClick, isMain, children }: ButtonProps) {
  return (
    <button
      type="button"
      part="button"
      className="blocks-button"
      data-main={isMain ? '' : undefined}
      onClick={() => {
        runtime.input.focus()
        onClick()
      }}
    >
      {children}
    </button>
  )
}

/** What lies over the well when the game is not simply in play. */
export function Status({ runtime }: { runtime: Runtime }) {
  const { controls, input } = runtime
  const words = usePlayWords()
  const view = useGameState(runtime, ({ snapshot: { status, phase }, autoplaying, countdown, dialog, hasScreens }) => {
    if (autoplaying || dialog || (status === 'over' && hasScreens)) return null
    return countdown || (status === 'playing' ? phase === 'stage-complete' && phase : status)
  })
  const restored = useGameState(runtime, (state) => state.restored)
  const canRestart = useGameState(runtime, (state) => state.ownsClock)
  const stage = useGameState(runtime, (state) => view === 'stage-complete' && state.snapshot.stage)
  const over = useGameState(runtime, (state) => state.snapshot.over)
  const button = (label: Parameters<typeof words>[0], onClick: () => void, isMain?: boolean) => (
    <CardButton {...{ runtime, onClick, isMain }}>{words(label)}</CardButton>
  )

  if (!view) return null
  if (typeof view === 'number') {
    return (
      <div key={view} className="blocks-countdown" part="countdown" aria-hidden onClick={() => controls.resume()}>
        {words.number(view)}
      </div>
    )
  }
  return (
    <div className="blocks-card" part="overlay" data-overlay={view}>
      {view === 'ready' && (
        <>
          {button('play', controls.start, true)}
          <span>{words('readyHint')}</span>
        </>
      )}
      {view === 'paused' && (
        <>
          <b>{words(restored ? 'welcomeBack' : 'paused')}</b>
          {button('resume', () => controls.resume({ countdown: true }), true)}
          {canRestart && button('newGame', input.startAnew)}
          {button('endGame', controls.end)}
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
          {canRestart && button('playAgain', input.playAgain, true)}
        </>
      )}
    </div>
  )
}

/** The line that tells of stored data that was set aside. It stays until the next piece locks. */
export function StorageNotice({ runtime }: { runtime: Runtime }) {
  const words = usePlayWords()
  const trouble = useGameState(runtime, (state) => state.trouble)
  return (
    trouble && (
      <div className="blocks-card" part="overlay" data-overlay="notice" role="alert">
        <span>{words(trouble === 'newer' ? 'storageNewer' : 'storageDamaged')}</span>
      </div>
    )
  )
}
