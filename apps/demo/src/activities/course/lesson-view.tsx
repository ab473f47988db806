import { BlocksGame } from '@blocks/react'
import { useState, type KeyboardEvent } from 'react'
import { Icon } from '../../controls/icon'
import { PageLink } from '../../controls/page-link'
import { navigate } from '../../link/address'
import { Stage, useGameProps } from '../../play/stage'
import { useWords } from '../../words/context'
import { LINK_TO_COURSE, linkToLesson } from './links'
import { SolvedMark } from './overview'
import { LESSONS, type Lesson } from './puzzles'
import { teaching } from './teaching'
import { words } from './words'

function Step({ to, label, direction }: { to?: Lesson; label: string; direction: 'previous' | 'next' }) {
  if (!to) return <span className="step" />
  return (
    <PageLink to={linkToLesson(to)} className="button step" data-direction={direction} aria-label={label} title={label}>
      <Icon name="back" />
    </PageLink>
  )
}

/** One puzzle of the course, with the ways to its neighbours. */
export function LessonView({ lesson, isSolved, onSolved }: { lesson: Lesson; isSolved: boolean; onSolved(): void }) {
  const say = useWords(words)
  const [title, text] = useWords(teaching)[lesson.id]
  const [isWon, setWon] = useState(false)
  const index = LESSONS.indexOf(lesson)
  const next = LESSONS[index + 1]
  const goOn = () => navigate(next ? linkToLesson(next) : LINK_TO_COURSE)

  /** Once it is solved, Enter goes on, where the game would begin again. */
  function takeEnter(event: KeyboardEvent) {
    if (!isWon || event.key !== 'Enter' || event.target !== event.currentTarget) return
    event.preventDefault()
    event.stopPropagation()
    goOn()
  }

  return (
    <>
      <nav className="link-row lesson-row" aria-label={say.course}>
        <PageLink to={LINK_TO_COURSE} className="button">
          {say.all}
        </PageLink>
        <Step to={LESSONS[index - 1]} label={say.previous} direction="previous" />
        <span className="place">{`${index + 1} / ${LESSONS.length}`}</span>
        <Step to={next} label={say.next} direction="next" />
        <span className="step">{isSolved && <SolvedMark />}</span>
      </nav>
      <Stage>
        <BlocksGame
          {...useGameProps()}
          puzzle={{ ...lesson.puzzle, title, text }}
          onKeyDownCapture={takeEnter}
          onUpdate={({ over }) => setWon(over?.reason === 'finished')}
          onGameOver={({ over }) => over?.reason === 'finished' && onSolved()}
          renderResult={() =>
            isWon && (
              <button type="button" className="blocks-button" data-main onClick={goOn}>
                {next ? say.next : say.all}
              </button>
            )
          }
        />
      </Stage>
    </>
  )
}
