import { Well } from '@blocks/react'
import { Icon } from '../../controls/icon'
import { PageLink } from '../../controls/page-link'
import { fill, useWords } from '../../words/context'
import { linkToLesson } from './links'
import { CHAPTERS, LESSONS, type Chapter, type Lesson } from './puzzles'
import { teaching } from './teaching'
import { words } from './words'

/** As tall as the tallest stack of the course. */
const THUMBNAIL_ROWS = 6

export function SolvedMark() {
  const say = useWords(words)
  return (
    <span className="solved-mark" role="img" aria-label={say.solved}>
      <Icon name="check" />
    </span>
  )
}

function Card({ lesson, isSolved }: { lesson: Lesson; isSolved: boolean }) {
  const [title] = useWords(teaching)[lesson.id]
  return (
    <li>
      <PageLink to={linkToLesson(lesson)}>
        <Well aria-hidden board={lesson.puzzle.board} height={THUMBNAIL_ROWS} />
        <span>{`${LESSONS.indexOf(lesson) + 1}. ${title}`}</span>
        {isSolved && <SolvedMark />}
      </PageLink>
    </li>
  )
}

/** The whole course. Any puzzle may be played at any time. */
export function Overview({ solved }: { solved: ReadonlySet<string> }) {
  const say = useWords(words)
  const count = LESSONS.filter(({ id }) => solved.has(id)).length
  const next = LESSONS.find(({ id }) => !solved.has(id))
  const progress = fill(say.progress, { count, all: LESSONS.length })
  return (
    <div className="course">
      <div className="course-heading">
        <h2>{say.course}</h2>
        <p>{progress}</p>
        <progress aria-hidden value={count} max={LESSONS.length} />
        {next && (
          <PageLink to={linkToLesson(next)} className="button main">
            {count ? say.carryOn : say.start}
          </PageLink>
        )}
      </div>
      {(Object.keys(CHAPTERS) as Chapter[]).map((chapter) => (
        <section key={chapter}>
          <h3>{say[chapter]}</h3>
          <ul>
            {LESSONS.filter((lesson) => lesson.chapter === chapter).map((lesson) => (
              <Card key={lesson.id} lesson={lesson} isSolved={solved.has(lesson.id)} />
            ))}
          </ul>
        </section>
      ))}
    </div>
  )
}
