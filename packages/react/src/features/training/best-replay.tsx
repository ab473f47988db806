import { BlocksError } from '@blocks/core'
import { openReplay, type Playback } from '@blocks/core/replay'
import { useEffect, useMemo, useRef, useState, type CSSProperties } from 'react'
import { ICONS, Tool } from '../../parts/icon'
import { headroomOf } from '../../config/shapes'
import { Well } from '../../parts/well'
import { useTrainingWords } from './words'

const FRAME_MS = 33

function Player({ playback }: { playback: Playback }) {
  const { rules, durationMs } = playback
  const words = useTrainingWords()
  const player = useRef<HTMLDivElement>(null)
  const [timeMs, setTimeMs] = useState(0)
  const [isWanted, setWanted] = useState(true)
  const isPlaying = isWanted && timeMs < durationMs
  const { rows, active, ghost, clearing } = playback.atTime(timeMs).snapshot()
  const shown = rows.slice(0, rules.height + headroomOf(rules))

  // The button is under the well, so giving it the focus also scrolls the well into view.
  useEffect(() => player.current!.querySelector('button')!.focus(), [])

  useEffect(() => {
    if (!isPlaying) return
    const timer = setInterval(() => setTimeMs((before) => Math.min(durationMs, before + FRAME_MS)), FRAME_MS)
    return () => clearInterval(timer)
  }, [isPlaying, durationMs])

  function toggle() {
    if (timeMs >= durationMs) setTimeMs(0)
    setWanted(!isPlaying)
  }

  return (
    <div
      ref={player}
      className="blocks-best-replay"
      style={{ '--_blocks-longer-side': Math.max(shown.length, rules.width) } as CSSProperties}
    >
      <Well board={shown.reverse().join('\n')} pieces={rules.pieces} {...{ active, ghost, clearing }} />
      <Tool
        label={words(isPlaying ? 'pause' : 'playReplay')}
        path={isPlaying ? ICONS.pause : ICONS.play}
        onClick={toggle}
      />
      <input
        type="range"
        step="any"
        max={durationMs}
        value={timeMs}
        aria-label={words('bestReplayPosition')}
        aria-valuetext={words.time(timeMs)}
        onChange={(event) => setTimeMs(Number(event.currentTarget.value))}
      />
      <span>{words.time(timeMs)}</span>
    </div>
  )
}

function open(replay: string) {
  try {
    return openReplay(replay)
  } catch (error) {
    if (error instanceof BlocksError) return null
    throw error
  }
}

/** Plays a replay in a small well, so that a page needs no `ReplayViewer` to show the best game. */
export function BestReplay({ replay }: { replay: string }) {
  const words = useTrainingWords()
  const playback = useMemo(() => open(replay), [replay])
  if (playback) return <Player playback={playback} />
  return (
    <p className="blocks-note" role="alert" data-refused>
      {words('bestReplayBroken')}
    </p>
  )
}
