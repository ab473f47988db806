import { useState } from 'react'
import { IconButton } from '../controls/icon'
import type { ReplayFault } from '../link/read-replay'
import { useLanguage } from '../words/context'
import { focusGame } from './focus-game'

const MAX_SHOWN = 2

/** Says what was wrong with the link, above the game that is played without it. */
export function Notice({ problems, replayFault }: { problems: string[]; replayFault?: ReplayFault }) {
  const { words, labels } = useLanguage()
  const [isClosed, setClosed] = useState(false)
  if (isClosed || !(problems.length || replayFault)) return null

  function close() {
    setClosed(true)
    focusGame()
  }

  return (
    <div className="notice">
      <p role="alert">
        <b>{replayFault ? labels[replayFault] : words.linkProblem}</b>{' '}
        <span lang="en">
          {problems.slice(0, MAX_SHOWN).join(' ')}
          {problems.length > MAX_SHOWN && ` (+${problems.length - MAX_SHOWN})`}
        </span>
      </p>
      <IconButton icon="close" label={labels.close} onClick={close} />
    </div>
  )
}
