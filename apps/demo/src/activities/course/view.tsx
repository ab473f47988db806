import { Notice } from '../../play/notice'
import { useWords } from '../../words/context'
import type { ViewProps } from '../activity'
import './course.css'
import { LessonView } from './lesson-view'
import { Overview } from './overview'
import { useProgress } from './progress'
import { LESSONS } from './puzzles'
import { SharedPuzzle } from './shared-puzzle'
import { words } from './words'

/** The puzzle that the link holds, a puzzle of the course, or the list of those. */
export default function PuzzlesView({ link }: ViewProps) {
  const say = useWords(words)
  const { solved, isLost, markSolved } = useProgress(link.props.storageKey !== null)
  if (link.props.puzzle) return <SharedPuzzle link={link} puzzle={link.props.puzzle} />

  const id = link.url.searchParams.get('lesson')?.trim().toLowerCase()
  const lesson = LESSONS.find((candidate) => candidate.id === id)
  return (
    <>
      {id && !lesson && <Notice title={say.unknown} />}
      {isLost && <Notice title={say.notKept} />}
      {lesson ? (
        <LessonView lesson={lesson} isSolved={solved.has(lesson.id)} onSolved={() => markSolved(lesson.id)} />
      ) : (
        <Overview solved={solved} />
      )}
    </>
  )
}
