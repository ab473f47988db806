import type { Puzzle } from '@blocks/core/puzzle'
import { forwardRef } from 'react'
import { useGameState, useRuntime } from '../../hooks'
import { Icon } from '../../parts/icon'
import { Root, type PartProps } from '../../parts/part'
import { usePuzzleWords } from './words'
import { goalLines } from './goal-lines'
import { solver } from './solving'
import { isPuzzle } from '../../config/modes'
import { useChunk } from '../../parts/later'
import { usePlugin } from '../../parts/slots'
import type { Feature } from '../../runtime/feature'

/** What a puzzle says of itself. Its game does not hold that. */
export type PuzzleWording = Pick<Puzzle, 'title' | 'text'>

/** The props of `Goal`. */
export interface GoalProps extends PartProps {
  /** The puzzle whose `title` and `text` stand above the goal. */
  puzzle?: PuzzleWording
}

const TICK = 'M5 13l4 4L19 7'

export const GoalText = /* @__PURE__ */ forwardRef<HTMLDivElement, GoalProps>(function GoalText(props, ref) {
  const { puzzle, children, ...attributes } = props
  const runtime = useRuntime('Goal')
  const words = usePuzzleWords()
  const inherited = usePlugin<Feature & { wording?: PuzzleWording }>('puzzle')?.wording
  const goal = useGameState(runtime, (state) => state.game.rules.goal)
  const progress = useGameState(runtime, (state) => state.snapshot.goal)
  const combo = useGameState(runtime, (state) => (goal ? state.snapshot.combo : 0))
  if (!goal || !progress) return null

  const { title, text } = puzzle ?? inherited ?? {}
  const lines = goalLines(goal, { goal: progress, combo }, words)
  const current = lines.find(({ isMet }) => !isMet) ?? lines.at(-1)
  return (
    <Root name="goal" rootRef={ref} {...attributes}>
      {title && <b dir="auto">{title}</b>}
      {text && <p dir="auto">{text}</p>}
      <ul aria-label={words('goal')}>
        {lines.map((line) => (
          <li
            key={line.name}
            data-goal={line.name}
            data-met={line.isMet ? '' : undefined}
            data-current={line === current ? '' : undefined}
          >
            <span
              className="blocks-goal-box"
              role={line.isMet ? 'img' : undefined}
              aria-label={line.isMet ? words('goalDone') : undefined}
            >
              <Icon path={TICK} />
            </span>
            <span>{line.text}</span>
            {line.progress && <span className="blocks-goal-progress">{line.progress}</span>}
          </li>
        ))}
      </ul>
      {children}
    </Root>
  )
})

/**
 * The goal of a puzzle in words, with the progress to it. A card lies over it once the goal is out of reach. In a
 * game with no goal it draws nothing.
 */
export const Goal = /* @__PURE__ */ forwardRef<HTMLDivElement, GoalProps>(function Goal({ children, ...props }, ref) {
  const runtime = useRuntime('Goal')
  const isWatched = useGameState(runtime, ({ driver, live, game }) => live && driver.takesInput && isPuzzle(game.rules))
  const { OutOfReach } = useChunk(solver, isWatched) ?? {}
  return (
    <GoalText ref={ref} {...props}>
      {children}
      {isWatched && OutOfReach && <OutOfReach runtime={runtime} />}
    </GoalText>
  )
})
