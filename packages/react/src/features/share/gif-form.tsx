import { useEffect, useRef, useState } from 'react'
import { createChunk } from '../../base/chunk'
import type { Stop } from '../../base/signal'
import { useWords } from '../../base/words'
import { useStore } from '../../hooks'
import { NotLoaded } from '../../parts/later'
import { panelsOf } from './panels'
import type { Subject } from './subject'
import type { Look } from './theme-colors'
import { shareWords } from './words/en'

/** The longest stretch. A slow Sprint fits, and the file stays small enough to post. */
const MAX_MINUTES = 10

const encoder = /* @__PURE__ */ createChunk(() => import('./gif'))

interface GifFormProps {
  subject: Subject
  look: Look
  /** Shows this moment, while the stretch is being chosen. */
  onSeek(timeMs: number): void
  onMade(gif: Blob | null): void
}

/** Chooses a stretch of the replay, in whole seconds, and makes a GIF of it. */
export function GifForm({ subject: { seats, names }, look, onSeek, onMade }: GifFormProps) {
  const words = useWords(shareWords)
  const durationMs = Math.max(...seats.map((seat) => seat.durationMs))
  const last = Math.max(1, Math.ceil(durationMs / 1000))
  const [[from, to], setStretch] = useState([Math.max(0, last - 60 * MAX_MINUTES), last])
  const [percent, setPercent] = useState<number>()
  const stop = useRef<Stop>(undefined)
  const isAwaited = useStore(encoder.store, ({ hasFailed }) => !hasFailed)
  const isMaking = percent !== undefined
  const isTooLong = to - from > 60 * MAX_MINUTES

  useEffect(() => () => stop.current?.(), [])

  function end(gif?: Blob | null) {
    stop.current?.()
    setPercent(undefined)
    if (gif !== undefined) onMade(gif)
  }

  function make() {
    if (isTooLong) return
    setPercent(0)
    stop.current = encoder.run(({ makeGif }) =>
      makeGif({
        seats,
        look,
        fromMs: from * 1000,
        toMs: Math.min(to * 1000, durationMs),
        panelsOf: (snapshots, timeMs) => panelsOf(snapshots, words, names, timeMs),
        onProgress: (done) => setPercent(Math.floor(done * 100)),
        onDone: end,
        onFailure: () => end(null),
      }),
    )
  }

  /** One end pushes the other along, so that there is always a second between them. */
  const slider = (label: string, second: number, stretchAt: (second: number) => [number, number]) => (
    <label className="blocks-stretch">
      <span>{label}</span>
      <input
        type="range"
        max={last}
        value={second}
        disabled={isMaking}
        aria-label={label}
        aria-valuetext={words.time(second * 1000)}
        onChange={({ currentTarget: { valueAsNumber } }) => {
          const [start, finish] = stretchAt(valueAsNumber)
          setStretch([Math.max(0, Math.min(start, last - 1)), Math.max(1, Math.min(finish, last))])
          onSeek(valueAsNumber * 1000)
        }}
      />
      <span aria-hidden>{words.time(second * 1000)}</span>
    </label>
  )

  return (
    <>
      {slider(words('gifFrom'), from, (second) => [second, Math.max(to, second + 1)])}
      {slider(words('gifTo'), to, (second) => [Math.min(from, second - 1), second])}
      {isTooLong && (
        <p className="blocks-note" role="alert" data-refused>
          {words('gifTooLong', { minutes: MAX_MINUTES })}
        </p>
      )}
      {isMaking && isAwaited && <progress max={100} value={percent} aria-label={words('gifMaking')} />}
      {isMaking && <NotLoaded chunk={encoder} />}
      <button
        type="button"
        part="button"
        className="blocks-button"
        disabled={isTooLong}
        onClick={() => (isMaking ? end() : make())}
      >
        {words(isMaking ? 'gifCancel' : 'saveGif')}
      </button>
    </>
  )
}
