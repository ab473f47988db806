import { useEffect, useState } from 'react'
import type { BoardState } from './state'
import type { BoardWords } from './words'

const MINUTE_MS = 60_000

/** Such as "3 hr 12 min", kept up to date. */
export function useTimeUntil(moment: number | undefined, words: BoardWords) {
  const [, redraw] = useState(0)
  useEffect(() => {
    const timer = moment && setInterval(() => redraw(Date.now()), MINUTE_MS / 4)
    return () => clearInterval(timer)
  }, [moment])
  if (!moment) return undefined

  const minutes = Math.max(1, Math.ceil((moment - Date.now()) / MINUTE_MS))
  const amounts = { day: Math.floor(minutes / 1440), hour: Math.floor(minutes / 60) % 24, minute: minutes % 60 }
  const parts = Object.entries(amounts)
    .filter(([, amount]) => amount)
    .map(([unit, amount]) => amount.toLocaleString(words('locale'), { style: 'unit', unit }))
  return parts.slice(0, 2).join(' ').replace(/ /g, '\u00a0')
}

/** How long it is until the next challenge, or until the board ends. Nothing unless it is open and has an end. */
export function useTimeLeft({ board, changesAt }: BoardState, words: BoardWords) {
  const time = useTimeUntil(board?.state === 'upcoming' ? undefined : changesAt, words)
  const isLast = !!board?.closesAt && (board.endsAt ?? board.closesAt) === board.closesAt
  return time && words(isLast ? 'boardEndsIn' : 'boardNext', { time })
}
