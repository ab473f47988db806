import { useMemo } from 'react'
import { useRuntime } from '../hooks'
import { Slot } from '../parts/slots'
import { CardButton } from '../parts/status'
import { Transport } from '../replay/transport'
import { useMatchRuntime, useTable } from './context'
import type { TableState } from './table'
import { useMatchWords } from './words'

/** The transport of a round that is watched. With `standsAlone` there is no way on to a match. */
export function RoundTransport({
  playback,
  player,
  standsAlone,
}: NonNullable<TableState['watching']> & { standsAlone?: boolean }) {
  const runtime = useRuntime('BlocksMatch')
  const { table } = useMatchRuntime('BlocksMatch')
  const words = useMatchWords()
  const hasMatch = useTable(table, ({ result, match }) => !!result || match?.snapshot().status === 'paused')
  const marks = useMemo(() => playback.attacks.map(({ timeMs, rows }) => ({ timeMs, lines: rows })), [playback])

  /** To the next or the last lock of any player. */
  function step(by: 1 | -1) {
    const now = player.head().timeMs()
    const locks = playback.seats.flatMap((seat) => seat.locks).sort((a, b) => by * (a - b))
    const timeMs = locks.find((lock) => by * (lock - now) > 0) ?? (by > 0 ? playback.durationMs : 0)
    player.moveTo(playback.playFrom(timeMs), false)
  }

  function close() {
    table.router.focus()
    table.stopWatching()
  }

  return (
    <Transport
      player={player}
      durationMs={playback.durationMs}
      marks={marks}
      onSeek={(timeMs) => player.moveTo(playback.playFrom(timeMs))}
      onStep={step}
      onClose={standsAlone ? undefined : close}
      takesFocus={table.router.isUsed()}
    >
      {!standsAlone && (
        <CardButton runtime={runtime} command="back" isMain onClick={close}>
          {words(hasMatch ? 'backToMatch' : 'playMatch')}
        </CardButton>
      )}
      <Slot name="transport" />
    </Transport>
  )
}
