import { encodeReplay, openReplay, type Playback } from '@blocks/core/replay'
import { forwardRef, useMemo, useState, type ForwardedRef } from 'react'
import { createReplayPlayer } from '../runtime/drivers/replay'
import { useControls, usePageEffect } from '../hooks'
import type { BoardProps } from '../features/leaderboard/props'
import { ICONS, Tool } from '../parts/icon'
import { Root } from '../parts/part'
import { GameProvider } from '../provider'
import { BlocksGame, type BlocksGameProps } from './blocks-game'
import { shareWatched } from '../features/share'
import type { ShowingProps } from '../replay/showing'
import { createWords } from '../base/words'
import { openOrExplain } from '../replay/faults'
import { allWords } from '../replay/words'
import { Watching } from './viewer-screen'
import { finesseFigures } from '../features/training/figures'
import { joined } from './feature'
import { useEffectsFeature } from './in-play'

type SetByTheReplay =
  | 'options'
  | 'rules'
  | 'seed'
  | 'board'
  | 'queue'
  | 'puzzle'
  | 'game'
  | 'from'
  | 'saved'
  | 'clock'
  | 'autoplay'
  | 'features'

/** The props of `ReplayViewer`. The callbacks, keys and settings are those of a game that is played on. */
export interface ReplayViewerProps extends Omit<BlocksGameProps, SetByTheReplay | keyof BoardProps>, ShowingProps {
  /** A replay's text, or a link that holds one. */
  replay: string
  /** Waits at the start, instead of playing at once. Default false. */
  paused?: boolean
  /** Shows the finesse faults, and offers the bot's choice. Default true. */
  coach?: boolean
  /** Takes "Play on from here" over from the viewer. It gets the replay up to that place, for the `from` prop of a game. */
  onPlayOn?: (replay: string) => void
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

/** The props that only a game with a player has any use for. */
const PLAYERS_PROPS = /^(hideSettings|tools|renderResult|on(Event|GameOver|Update|Watch)|coverPause|autoFocus)$/
/** And those that a message, which has no game, must not pass to its element either. */
const GAME_PROPS =
  /^(mode|handling|theme|defaultSettings|keyboard|storageKey|labels|renderCell|lock|paused|autoplay|loop|coach|suspended|onPlayOn)$/

const without = <Props extends object>(props: Props, ...patterns: RegExp[]) =>
  Object.fromEntries(Object.entries(props).filter(([name]) => !patterns.some((pattern) => pattern.test(name))))

type ViewerProps = Omit<ReplayViewerProps, 'replay'> & { playback: Playback; rootRef: ForwardedRef<HTMLDivElement> }

function Viewer({ playback, paused, autoplay, loop, coach = true, onPlayOn, rootRef, ...props }: ViewerProps) {
  const [player] = useState(() => createReplayPlayer(() => playback.playFromPiece(0), !paused && !autoplay))
  const [opening] = useState(() => playback.atPiece(0))
  // Null once the player has come back from playing on.
  const [playedOn, setPlayedOn] = useState<string | null>()
  const { tools, className = '', children, mode, autoFocus } = props
  const words = createWords(props.labels, allWords)

  const features = joined([useEffectsFeature(), coach && finesseFigures, shareWatched({ seats: [playback] })])

  function playOn() {
    player.pause()
    const game = player.head().game.clone()
    game.start()
    game.pause()
    const handOver = onPlayOn ?? setPlayedOn
    handOver(encodeReplay(game))
  }

  if (playedOn) {
    const back = <Tool label={words('backToReplay')} path={ICONS.close} onClick={() => setPlayedOn(null)} />
    return (
      <BlocksGame
        {...props}
        ref={rootRef}
        from={playedOn}
        saved="offer"
        autoFocus
        tools={
          <>
            {tools}
            {back}
          </>
        }
      >
        <CountIn />
        {children}
      </BlocksGame>
    )
  }

  return (
    <GameProvider
      aria-label={words('replay')}
      tabIndex={-1}
      {...without(props, PLAYERS_PROPS)}
      ref={rootRef}
      className={`blocks-fitted blocks-viewer ${className}`}
      game={opening}
      features={features}
      keyboard="none"
    >
      <Watching
        {...{ playback, player, mode, coach, autoplay, loop }}
        onPlayOn={playOn}
        takesFocus={!!autoFocus || playedOn === null}
      />
      {children}
    </GameProvider>
  )
}

/** Plays a replay, with a timeline, speeds, steps by piece and "play on from here". A bad replay gets a message. */
export const ReplayViewer = /* @__PURE__ */ forwardRef<HTMLDivElement, ReplayViewerProps>(function ReplayViewer(
  { replay, ...props },
  ref,
) {
  const playback = useMemo(() => openOrExplain((text) => openReplay(text, { statistics: true }), replay), [replay])
  if (typeof playback !== 'string') return <Viewer key={replay} {...props} playback={playback} rootRef={ref} />
  return (
    <Root name="fault" role="alert" rootRef={ref} theme={props.theme} {...without(props, PLAYERS_PROPS, GAME_PROPS)}>
      {createWords(props.labels, allWords)(playback)}
    </Root>
  )
})
