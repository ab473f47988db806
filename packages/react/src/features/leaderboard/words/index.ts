import { useEffect, useState } from 'react'
import { useStore } from '../../../hooks'
import { screenWords } from '../../../words'
import { boardWords } from './en'
import { useWords, type Words } from '../../../base/words'
import type { Board, Entry, Table } from '../api'
import type { Client } from '../client'

export const english = /* @__PURE__ */ Object.assign({}, screenWords, boardWords)
const MINUTE_MS = 60_000

export type BoardWords = Words<keyof typeof english>

export const useBoardWords = (): BoardWords => useWords(english)

/** The figure by which a board ranks. */
export const figureOf = ({ score, timeMs }: Entry, { race }: Board, words: BoardWords) =>
  race ? words.time(timeMs, 2) : words.number(score)

export const placeOf = (table: Table | undefined, words: BoardWords) =>
  table?.you ? words('boardPlace', { rank: table.you.rank, count: table.total }) : undefined

/** Such as "New pieces in 3 hr 12 min", kept up to date. Nothing for a board that never ends. */
export function useTimeToNext(client: Client, words: BoardWords) {
  const endsAt = useStore(client.store, (state) => state.endsAt)
  const [, redraw] = useState(0)
  useEffect(() => {
    const timer = endsAt && setInterval(() => redraw(Date.now()), MINUTE_MS / 4)
    return () => clearInterval(timer)
  }, [endsAt])
  if (!endsAt) return undefined

  const minutes = Math.max(1, Math.ceil((endsAt - Date.now()) / MINUTE_MS))
  const amounts = { day: Math.floor(minutes / 1440), hour: Math.floor(minutes / 60) % 24, minute: minutes % 60 }
  const parts = Object.entries(amounts)
    .filter(([, amount]) => amount)
    .map(([unit, amount]) => amount.toLocaleString(words('locale'), { style: 'unit', unit }))
  return words('boardNext', { time: parts.slice(0, 2).join(' ').replace(/ /g, '\u00a0') })
}
