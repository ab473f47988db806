import { memo, useRef, type ReactNode } from 'react'
import type { ReplayPlayer } from '../runtime/drivers/replay'
import { useLatest, usePageEffect, useStore } from '../hooks'
import { cameFrom, listen } from '../base/listen'
import { ICONS, Tool } from '../parts/icon'
import { useScreenWords } from '../words'
import { transportWords } from './words/transport'

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8]
const PREVIOUS = 'M6 5v14M18 5l-8 7 8 7z'
const NEXT = 'M18 5v14M6 5l8 7-8 7z'

/** Whatever has a use of its own for Space. */
const TAKES_SPACE = 'button:not(.blocks-transport .blocks-tool), a, select, textarea, input:not([type=range])'

/** And for the arrows. */
const TAKES_ARROWS = 'select, textarea, input'

/** Something that happened, and how many rows it was. */
type Mark = { readonly timeMs: number; readonly lines: number }

/** A tick for each clear or attack, taller for more rows. */
const Ticks = /* @__PURE__ */ memo(function Ticks({
  marks,
  durationMs,
}: {
  marks: readonly Mark[]
  durationMs: number
}) {
  const ticks = marks.map(({ timeMs, lines }) => {
    const x = Math.round((1000 * timeMs) / Math.max(1, durationMs))
    return `M${x} 5v-${Math.min(5, lines + 1)}`
  })
  return (
    <svg viewBox="0 0 1000 5" preserveAspectRatio="none" aria-hidden data-clears={marks.length}>
      <path d={[...new Set(ticks)].join('')} />
    </svg>
  )
})

export interface TransportProps {
  player: Pick<ReplayPlayer, 'store' | 'toggle' | 'setSpeed'>
  durationMs: number
  marks: readonly Mark[]
  onSeek(timeMs: number): void
  /** Steps by one piece. */
  onStep(by: 1 | -1): void
  /** Leaves the replay. Without it, Esc is the page's. */
  onClose?(): void
  /** Puts the focus on the button that pauses. */
  takesFocus?: boolean
  /** More marks, over the timeline. */
  overTimeline?: ReactNode
  /** Buttons, after the bar's own. */
  children: ReactNode
}

/** The timeline and the buttons of a replay. Wherever in the viewer the focus is, Space pauses and the arrows step. */
export function Transport({
  player,
  durationMs,
  marks,
  onSeek,
  onStep,
  onClose,
  takesFocus,
  overTimeline,
  children,
}: TransportProps) {
  const words = useScreenWords()
  const ownWords = words.of(transportWords)
  const bar = useRef<HTMLDivElement>(null)
  const { timeMs, isPlaying, speed } = useStore(player.store, (state) => state)
  const time = `${words.time(timeMs)} / ${words.time(durationMs)}`

  const latest = useLatest({ onStep, onClose })
  usePageEffect(() => {
    function answerTo(event: KeyboardEvent) {
      const { key, repeat, altKey, ctrlKey, metaKey } = event
      const { onStep, onClose } = latest.current
      if (altKey || ctrlKey || metaKey || cameFrom(event, '.blocks-dialog')) return
      if (key === 'Escape') return onClose
      if (key === ' ' && !cameFrom(event, TAKES_SPACE)) return () => repeat || player.toggle()
      if (cameFrom(event, TAKES_ARROWS)) return
      if (key === 'ArrowLeft' || key === 'ArrowRight') return () => onStep(key === 'ArrowLeft' ? -1 : 1)
    }
    function onKey(event: KeyboardEvent) {
      const answer = answerTo(event)
      if (!answer) return
      event.preventDefault()
      event.stopPropagation()
      if (event.type === 'keydown') answer()
    }
    return listen(bar.current!.closest<HTMLElement>('.blocks-root')!, { keydown: onKey, keyup: onKey })
  }, [player, latest])

  usePageEffect(() => {
    if (takesFocus) bar.current!.querySelector<HTMLElement>('[data-tool=pause]')!.focus({ preventScroll: true })
  }, [takesFocus])

  return (
    <div ref={bar} className="blocks-part blocks-transport" part="transport" data-part="transport">
      <div className="blocks-timeline">
        {overTimeline}
        <Ticks marks={marks} durationMs={durationMs} />
        <input
          type="range"
          step="any"
          max={durationMs}
          value={timeMs}
          aria-label={ownWords('timeline')}
          aria-valuetext={time}
          onChange={(event) => onSeek(Number(event.currentTarget.value))}
        />
      </div>
      <Tool label={ownWords('previousPiece')} path={PREVIOUS} onClick={() => onStep(-1)} />
      <Tool
        name="pause"
        label={words(isPlaying ? 'pause' : 'playReplay')}
        path={isPlaying ? ICONS.pause : ICONS.play}
        onClick={player.toggle}
      />
      <Tool label={ownWords('nextPiece')} path={NEXT} onClick={() => onStep(1)} />
      <span>{time}</span>
      <select
        aria-label={words('speed')}
        value={speed}
        onChange={(event) => player.setSpeed(Number(event.currentTarget.value))}
      >
        {SPEEDS.map((choice) => (
          <option key={choice} value={choice}>
            {`${words.number(choice, choice < 1 ? 2 : 0)}×`}
          </option>
        ))}
      </select>
      {children}
    </div>
  )
}
