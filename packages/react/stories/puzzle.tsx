import { presets, type Action, type GameEvent } from '@blocks/core'
import { Announcer, Effects, GameProvider, Preview, Stats, useControls, Well } from '@blocks/react'
import type { ModeOptions, Theme } from '@blocks/react'
import { useEffect, useState } from 'react'
import { expect, userEvent, waitFor, within } from 'storybook/test'
import { countCells, pressKeys } from './queries'

/** An action, or soft drops until the piece rests. */
type Step = Exclude<Action, 'softDrop' | 'hold' | 'rotate180'> | 'sink'

export interface PuzzleProps {
  /** The starting picture, top row first. */
  board: string
  /** The pieces to deal first. */
  queue: string
  /** How blocks fall after a clear. */
  lineGravity?: ModeOptions['lineGravity']
  pieces?: ModeOptions['pieces']
  theme?: Theme
  solution: Step[]
}

const HEIGHT = 14
const STEP_MS = 260

const STEPS: Record<Step, { hint: string; keys: string }> = {
  left: { hint: '←', keys: '{ArrowLeft}' },
  right: { hint: '→', keys: '{ArrowRight}' },
  rotateCw: { hint: 'X', keys: 'x' },
  rotateCcw: { hint: 'Z', keys: 'z' },
  sink: { hint: '↓ until it rests', keys: '{ArrowDown}'.repeat(HEIGHT) },
  hardDrop: { hint: 'Space', keys: ' ' },
}

function describe({ lines, points, spin, hurdle, chain, perfect }: Extract<GameEvent, { type: 'clear' }>) {
  const facts = [
    spin !== 'none' && `${spin} spin`,
    hurdle && 'hurdle',
    chain > 1 && `chain ${chain}`,
    perfect && 'perfect',
  ]
  return [`${lines} ${lines === 1 ? 'line' : 'lines'}`, ...facts, `${points} points`].filter(Boolean).join(', ')
}

function Solver({ solution }: Pick<PuzzleProps, 'solution'>) {
  const { act } = useControls()
  useEffect(() => {
    const take = (step: Step): boolean => (step === 'sink' ? act('softDrop') && take(step) : act(step))
    const timers = solution.map((step, index) => setTimeout(take, (index + 1) * STEP_MS, step))
    return () => timers.forEach(clearTimeout)
  }, [act, solution])
  return null
}

/** A position to play. Nothing falls by itself, and clears are slowed so that they can be followed. */
export function Puzzle({ solution, lineGravity = 'naive', pieces = 'tetrominoes', ...props }: PuzzleProps) {
  const [attempt, setAttempt] = useState({ number: 0, isShown: false })
  const [clears, setClears] = useState<string[]>([])
  const rules = presets.zen({ height: HEIGHT, lineGravity, pieces, lineClearDelayMs: 350, lineGravityDelayMs: 120 })

  function setUp(isShown: boolean) {
    setAttempt({ number: attempt.number + 1, isShown })
    setClears([])
  }

  return (
    <div className="story-row">
      <GameProvider
        key={attempt.number}
        {...props}
        rules={rules}
        seed="tuesday"
        storageKey={null}
        autoFocus={attempt.number > 0}
        onEvent={(event) => event.type === 'clear' && setClears((before) => [...before, describe(event)])}
      >
        <Well overlay={false}>
          <Effects />
        </Well>
        <div style={{ display: 'grid', gap: 16 }}>
          <Preview count={1} />
          <Stats show={['score', 'lines']} />
        </div>
        <Announcer />
        {attempt.isShown && <Solver solution={solution} />}
      </GameProvider>
      <div className="story-note">
        <p>Click the well, and press:</p>
        <div className="story-buttons">
          {solution.map((step, index) => (
            <kbd key={index}>{STEPS[step].hint}</kbd>
          ))}
        </div>
        <div className="story-buttons">
          <button onClick={() => setUp(true)}>Show me</button>
          <button onClick={() => setUp(false)}>Try again</button>
        </div>
        <output aria-label="Clears">{clears.join('\n')}</output>
      </div>
    </div>
  )
}

/** A test that plays the solution by keyboard, checks the clears and the cells left, and sets the position up again. */
export const solves =
  (clears: string[], cellsLeft: number) =>
  async ({ canvasElement, args }: { canvasElement: HTMLElement; args: PuzzleProps }) => {
    const canvas = within(canvasElement)
    await pressKeys(canvasElement, args.solution.map((step) => STEPS[step].keys).join(''))
    await waitFor(
      async () => {
        await expect(canvas.getByLabelText('Clears').textContent).toBe(clears.join('\n'))
        await expect(await countCells(canvasElement)).toBe(cellsLeft)
      },
      { timeout: 15_000 },
    )
    await userEvent.click(canvas.getByRole('button', { name: 'Try again' }))
  }

export const puzzleControls = {
  board: { control: 'text', description: 'The starting picture, top row first.' },
  queue: { control: 'text', description: 'The pieces to deal first.' },
  lineGravity: {
    control: 'inline-radio',
    options: ['naive', 'sticky', 'cascade'],
    description: 'How blocks fall after a clear.',
  },
  solution: { table: { disable: true } },
  pieces: { table: { disable: true } },
} as const

/** Shows a puzzle's code as the `BlocksGame` that deals the same position. */
export function puzzleSource(_: string, { args }: { args: PuzzleProps }) {
  const options = Object.entries({ lineGravity: args.lineGravity, pieces: args.pieces })
    .flatMap(([name, value]) => (value ? `${name}: '${value}'` : []))
    .join(', ')
  return [
    '<BlocksGame',
    '  mode="zen"',
    ...(options ? [`  options={{ ${options} }}`] : []),
    `  queue="${args.queue}"`,
    `  board={\`\n${args.board.replace(/^/gm, '    ')}\`}`,
    '/>',
  ].join('\n')
}

/** Rows, top first, as one picture. */
export const picture = (...rows: string[]) => rows.join('\n')
