import { restoreGame } from '@blocks/core/replay'
import { useEffect, useState } from 'react'
import { pageAddress } from '../../base/link'
import type { Standings } from './api'
import type { Client } from './client'
import { CopyButton } from './copy-button'
import { pictureOf } from './picture'
import { figureOf, streakOf, useBoardWords } from './words'

/** Plain text has no element to hold these in, so they would turn the rest of the line around. */
const DIRECTION_MARKS = /[\u202a-\u202e\u2066-\u2069]/g

/** It is fetched ahead, as a browser lets a page copy only in the moment of the click. */
function usePicture(client: Client, runId: string | undefined) {
  const [drawn, setDrawn] = useState<{ runId: string; rows: string[] }>()
  useEffect(() => {
    if (!runId) return
    client
      .readReplay(runId)
      .then((replay) => setDrawn({ runId, rows: pictureOf(restoreGame(replay).snapshot()) }))
      // The text is whole without it.
      .catch(() => {})
  }, [client, runId])
  return drawn && drawn.runId === runId ? drawn.rows : []
}

/** Shares the player's best in a table, as text with a small picture. */
export function Share({ client, standings }: { client: Client; standings: Standings }) {
  const words = useBoardWords()
  const { you, board, total } = standings
  const picture = usePicture(client, you?.runId)
  if (!you) return null

  const title = board.title?.replace(DIRECTION_MARKS, '') || board.id
  const lines = [
    [words('game'), title, board.period !== 'all' && board.periodName].filter(Boolean).join(' · '),
    `${words(board.race ? 'time' : 'score')} ${figureOf(you, board, words)}`,
    words('boardShared', { rank: you.rank, count: total }),
    streakOf(standings, words),
    ...picture,
    pageAddress(),
  ]
  return <CopyButton label={words('boardShare')} text={lines.filter(Boolean).join('\n')} isShared />
}
