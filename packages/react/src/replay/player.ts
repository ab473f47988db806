import type { Playback } from '@blocks/core/replay'
import { useEffect, useMemo, useState } from 'react'

/** A place in a replay. Many pieces can lock in one millisecond, so a step names its piece too. */
interface Place {
  readonly timeMs: number
  readonly piece?: number
}

/** Plays, pauses and seeks a replay, and gives the game as it stands there. */
export function usePlayer(playback: Playback, startsPlaying: boolean) {
  const { durationMs, locks } = playback
  const [place, setPlace] = useState<Place>({ timeMs: 0, piece: 0 })
  const [isWanted, setWanted] = useState(startsPlaying)
  const [speed, setSpeed] = useState(1)
  const isAtEnd = place.piece === undefined ? place.timeMs >= durationMs : place.piece > locks.length
  const isPlaying = isWanted && !isAtEnd
  const game = useMemo(
    () => (place.piece === undefined ? playback.atTime(place.timeMs) : playback.atPiece(place.piece)),
    [playback, place],
  )

  useEffect(() => {
    if (!isPlaying) return
    let last = performance.now()
    let frame = requestAnimationFrame(function tick() {
      const now = performance.now()
      // A hidden tab gets no frames, and is owed none.
      const passed = Math.min(now - last, 100) * speed
      last = now
      setPlace(({ timeMs }) => ({ timeMs: Math.min(durationMs, timeMs + passed) }))
      frame = requestAnimationFrame(tick)
    })
    return () => cancelAnimationFrame(frame)
  }, [isPlaying, speed, durationMs])

  return {
    game,
    timeMs: place.timeMs,
    isPlaying,
    speed,
    setSpeed,
    pause: () => setWanted(false),
    seek: (timeMs: number) => setPlace({ timeMs }),
    toggle() {
      if (isAtEnd) setPlace({ timeMs: 0, piece: 0 })
      setWanted(!isPlaying)
    },
    step(by: 1 | -1) {
      const { pieces } = game.snapshot()
      // From part-way through a piece, a step back goes to where that piece began.
      const isPartWay = place.timeMs > (locks[pieces - 1] ?? 0)
      const piece = Math.max(0, pieces + (by < 0 && isPartWay ? 0 : by))
      setWanted(false)
      setPlace({ piece, timeMs: piece > locks.length ? durationMs : (locks[piece - 1] ?? 0) })
    },
  }
}
