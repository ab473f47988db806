import { useState, type ReactNode } from 'react'
import { IconButton } from '../controls/icon'
import type { Link } from '../link/link'
import { describeProblem, type Problem } from '../link/problem'
import { describeFault } from '../link/read-replay'
import { useLanguage } from '../words/context'
import { languageProblems } from '../words/languages'
import { focusGame } from './focus-game'

const MAX_SHOWN = 2

/** A message above the game, which the player can close. */
export function Notice({ title, children }: { title: string; children?: ReactNode }) {
  const { labels } = useLanguage()
  const [isClosed, setClosed] = useState(false)
  if (isClosed) return null

  function close() {
    setClosed(true)
    focusGame()
  }

  return (
    <div className="notice">
      <p role="alert">
        <b>{`${title} `}</b>
        {children}
      </p>
      <IconButton icon="close" label={labels.close} onClick={close} />
    </div>
  )
}

/** Says what was wrong with the link, above the game that is played without it. */
export function LinkNotice({ link, problems: ofProps = link.problems }: { link: Link; problems?: readonly Problem[] }) {
  const language = useLanguage()
  const { replayFault, url } = link
  const problems = [...ofProps, ...languageProblems(url.searchParams)]
  if (!problems.length && !replayFault) return null
  const unshown = problems.length - MAX_SHOWN
  return (
    <Notice title={replayFault ? describeFault(replayFault, language) : language.words.linkProblem}>
      {problems.slice(0, MAX_SHOWN).map((problem) => (
        <span key={problem.name}>{`${describeProblem(problem, language).text} `}</span>
      ))}
      {unshown > 0 && <span>{`(+${unshown})`}</span>}
    </Notice>
  )
}
