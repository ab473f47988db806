import type { Playback } from '@blocks/core/replay'
import { memo } from 'react'
import { playWords, screenWords, viewerWords } from '../words/english/index'
import { ICONS, Tool } from '../parts/icon'
import { useWords } from '../words/words'
import type { usePlayer } from './player'

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8]
const PREVIOUS = 'M6 5v14M18 5l-8 7 8 7z'
const NEXT = 'M18 5v14M6 5l8 7-8 7z'

export const allWords = /* @__PURE__ */ Object.assign({}, playWords, screenWords, viewerWords)

/** A tick for each clear, taller for more rows. */
const ClearMarks = /* @__PURE__ */ memo(function ClearMarks({ playback }: { playback: Playback }) {
  const ticks = playback.clears.map(({ timeMs, lines }) => {
    const x = Math.round((1000 * timeMs) / Math.max(1, playback.durationMs))
    return `M${x} 5v-${Math.min(5, lines + 1)}`
  })
  return (
    <svg viewBox="0 0 1000 5" preserveAspectRatio="none" aria-hidden data-clears={playback.clears.length}>
      <path d={[...new Set(ticks)].join('')} />
    </svg>
  )
})

interface TransportProps {
  playback: Playback
  player: ReturnType<typeof usePlayer>
  onPlayOn(): void
  takesFocus: boolean
}

export function Transport({ playback, player, onPlayOn, takesFocus }: TransportProps) {
  const words = useWords(allWords)
  const { durationMs } = playback
  const time = `${words.time(player.timeMs)} / ${words.time(durationMs)}`
  return (
    <div className="blocks-part blocks-transport" part="transport" data-part="transport">
      <div className="blocks-timeline">
        <ClearMarks playback={playback} />
        <input
          type="range"
          step="any"
          max={durationMs}
          value={player.timeMs}
          aria-label={words('timeline')}
          aria-valuetext={time}
          onChange={(event) => player.seek(Number(event.currentTarget.value))}
        />
      </div>
      <Tool label={words('previousPiece')} path={PREVIOUS} onClick={() => player.step(-1)} />
      <Tool
        label={words(player.isPlaying ? 'pause' : 'play')}
        path={player.isPlaying ? ICONS.pause : ICONS.play}
        onClick={player.toggle}
      />
      <Tool label={words('nextPiece')} path={NEXT} onClick={() => player.step(1)} />
      <span>{time}</span>
      <select
        aria-label={words('speed')}
        value={player.speed}
        onChange={(event) => player.setSpeed(Number(event.currentTarget.value))}
      >
        {SPEEDS.map((speed) => (
          <option key={speed} value={speed}>
            {words.number(speed, speed < 1 ? 2 : 0)}×
          </option>
        ))}
      </select>
      <button
        type="button"
        part="button"
        className="blocks-button"
        data-main
        autoFocus={takesFocus}
        disabled={!!player.game.snapshot().over}
        onClick={onPlayOn}
      >
        {words('playOn')}
      </button>
    </div>
  )
}
