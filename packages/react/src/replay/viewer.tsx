import { BlocksError, type Game } from '@blocks/core'
import { openReplay, type Playback } from '@blocks/core/replay'
import { forwardRef, useMemo, useState, type ForwardedRef } from 'react'
import { useControls, usePageEffect } from '../hooks'
import { BlocksGame, type BlocksGameProps } from '../screens/blocks-game'
import { Frame } from '../screens/frame'
import { SeatLayout } from '../screens/seat-layout'
import { ICONS, Tool } from '../parts/icon'
import { Root } from '../parts/part'
import { GameProvider } from '../provider'
import { createWords } from '../words/words'
import { usePlayer } from './player'
import { allWords, Transport } from './transport'

type SetByTheReplay = 'options' | 'rules' | 'seed' | 'board' | 'queue' | 'game' | 'clock' | 'autoplay'

/** The props of `ReplayViewer`. The callbacks, keys and settings are those of a game that is played on. */
export interface ReplayViewerProps extends Omit<BlocksGameProps, SetByTheReplay> {
  /** A replay's text, or a link that holds one. */
  replay: string
  /** Waits at the start, instead of playing at once. Default false. */
  paused?: boolean
}

/** Counts down into a game that was handed over paused. */
function CountIn() {
  const { resume } = useControls()
  usePageEffect(() => {
    const timer = setTimeout(() => resume({ countdown: true }))
    return () => clearTimeout(timer)
  }, [resume])
  return null
}

type ViewerProps = Omit<ReplayViewerProps, 'replay'> & { playback: Playback; rootRef: ForwardedRef<HTMLDivElement> }

function Viewer({ playback, paused, rootRef, ...props }: ViewerProps) {
  const player = usePlayer(playback, !paused)
  // Null once the player has come back from playing on.
  const [playedOn, setPlayedOn] = useState<Game | null>()
  const { hideSettings, tools, renderResult, onEvent, onGameOver, className = '', children, ...others } = props
  const words = createWords(props.labels, allWords)

  function playOn() {
    const game = player.game.clone()
    game.start()
    game.pause()
    player.pause()
    setPlayedOn(game)
  }

  return playedOn ? (
    <BlocksGame
      {...props}
      ref={rootRef}
      game={playedOn}
      autoFocus
      tools={
        <>
          {tools}
          <Tool label={words('backToReplay')} path={ICONS.close} onClick={() => setPlayedOn(null)} />
        </>
      }
    >
      <CountIn />
      {children}
    </BlocksGame>
  ) : (
    <GameProvider
      aria-label={words('replay')}
      {...others}
      ref={rootRef}
      className={`blocks-fitted blocks-viewer ${className}`}
      game={player.game}
      clock={false}
      keyboard="none"
    >
      <Frame screen={<SeatLayout overlay={false} />}>
        <Transport playback={playback} player={player} onPlayOn={playOn} takesFocus={playedOn === null} />
      </Frame>
      {children}
    </GameProvider>
  )
}

/** The props that a message, which has no game, does not pass to its element. */
const GAME_PROPS =
  /^(mode|handling|theme|defaultSettings|keyboard|autoFocus|storageKey|labels|render.*|onEvent|onGameOver|hideSettings|tools|paused)$/

function open(replay: string) {
  try {
    return openReplay(replay)
  } catch (error) {
    if (!(error instanceof BlocksError)) throw error
    return error.code === 'replay-version'
      ? 'replayNewer'
      : error.code === 'replay-too-long'
        ? 'replayTooLong'
        : 'replayDamaged'
  }
}

/** Plays a replay, with a timeline, speeds, steps by piece and "play on from here". A bad replay gets a message. */
export const ReplayViewer = /* @__PURE__ */ forwardRef<HTMLDivElement, ReplayViewerProps>(function ReplayViewer(
  { replay, ...props },
  ref,
) {
  const playback = useMemo(() => open(replay), [replay])
  if (typeof playback !== 'string') return <Viewer key={replay} {...props} playback={playback} rootRef={ref} />
  const { theme, labels } = props
  const attributes = Object.entries(props).filter(([name]) => !GAME_PROPS.test(name))
  return (
    <Root name="fault" role="alert" rootRef={ref} theme={theme} {...Object.fromEntries(attributes)}>
      {createWords(labels, allWords)(playback)}
    </Root>
  )
})
