import { useState } from 'react'
import type { Table } from './api'
import { figureOf, useBoardWords } from './words'

/** Shares the player's best as text: by the device's own sheet where it has one, and otherwise by the clipboard. */
export function Share({ table }: { table: Table }) {
  const words = useBoardWords()
  const [done, setDone] = useState<{ text: string; isCopied: boolean }>()
  const { you, board, total } = table
  if (!you) return null

  async function share() {
    const text = [
      [words('game'), board.id, board.endsAt && board.periodName].filter(Boolean).join(' · '),
      `${words(board.race ? 'time' : 'score')} ${figureOf(you!, board, words)}`,
      words('boardShared', { rank: you!.rank, count: total }),
      location.href.replace(/#.*/, ''),
    ].join('\n')
    try {
      if (navigator.share && matchMedia('(pointer: coarse)').matches) return await navigator.share({ text })
      await navigator.clipboard.writeText(text)
      setDone({ text, isCopied: true })
    } catch (error) {
      // Plain http and some frames have no clipboard, so the text is shown to be copied by hand.
      if ((error as Error).name !== 'AbortError') setDone({ text, isCopied: false })
    }
  }

  return (
    <>
      <button type="button" part="button" onClick={share}>
        {words(done?.isCopied ? 'boardCopied' : 'boardShare')}
      </button>
      <span className="blocks-spoken" role="status">
        {done?.isCopied ? words('boardCopied') : ''}
      </span>
      {done?.isCopied === false && (
        <textarea
          className="blocks-shared"
          aria-label={words('boardShare')}
          value={done.text}
          rows={4}
          readOnly
          onFocus={(event) => event.currentTarget.select()}
        />
      )}
    </>
  )
}
