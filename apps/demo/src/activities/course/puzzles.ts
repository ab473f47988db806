import type { Goal, PresetOptions } from '@blocks/core'
import type { Puzzle } from '@blocks/core/puzzle'

/** A low well, so that the cells are large and a piece has not far to go. */
const HEIGHT = 10
const NO_HOLD = { hold: false }
const CASCADE = { lineGravity: 'cascade', lineClearDelayMs: 300, lineGravityDelayMs: 120 } as const

/** Any white space parts the rows of the picture. */
const puzzle = (queue: string, goal: Goal, picture: string, options?: PresetOptions): Puzzle => ({
  board: picture.trim().replace(/\s+/g, '\n'),
  queue,
  goal,
  options: { height: HEIGHT, ...options },
})

const tSpin = (lines: number, count?: number): Goal => ({ clear: { lines, spin: 'full', count } })

/** The course, by chapter. Links and kept progress name a puzzle by its key, so a key never changes. */
// prettier-ignore
export const CHAPTERS = {
  lines: {
    'first-line': puzzle('I', { lines: 1 }, `
      GGGGGG....`),
    'turn': puzzle('J', { lines: 3 }, `
      GGGGGG..GG
      GGGGGG.GGG
      GGGGGG.GGG`),
    'steps': puzzle('SZ', { lines: 2 }, `
      GG..GGG..G
      GGG.GGG.GG`),
    'hold': puzzle('SO', { perfect: true }, `
      G..GGGGGGG
      G..GGGGGGG`),
    'four-lines': puzzle('LLI', { clear: { lines: 4 } }, `
      GG....GGG.
      GG....GGG.
      GGGGGGGGG.
      GGGGGGGGG.`),
  },
  digging: {
    'top-down': puzzle('IO', { dig: true }, `
      G....GGGGG
      GGGGGG..GG
      GGGGGG..GG`),
    'keep-it-open': puzzle('JT', { dig: true }, `
      GGG.GGGGGG
      GGGG.GGGGG`, NO_HOLD),
    'skim': puzzle('TI', { clear: { lines: 4 } }, `
      GGG...GGGG
      .GGGGGGGGG
      .GGGGGGGGG
      .GGGGGGGGG
      .GGGGGGGGG`),
    'three-holes': puzzle('LTJ', { dig: true }, `
      GGGGGG.GGG
      GGGG.GGGGG
      GGGGGGG.GG`),
  },
  tucks: {
    'first-tuck': puzzle('OO', { lines: 2 }, `
      GGG..GGGGG
      GGG....GGG
      GGG....GGG`),
    'long-tuck': puzzle('II', { lines: 1 }, `
      GGG.......
      ........GG`),
    'foot-first': puzzle('IL', { lines: 3 }, `
      GGG..GGGGG
      GGG..GGGGG
      GGG...GGGG`),
    's-twist': puzzle('S', { lines: 2 }, `
      GGGG..GGGG
      GGG..GGGGG`),
    'z-twist': puzzle('Z', { lines: 2 }, `
      GGGGG..GGG
      GGGGGG..GG`),
    'l-twist': puzzle('L', { lines: 2 }, `
      GGGGG.GGGG
      GGG...GGGG`),
  },
  spins: {
    't-spin-single': puzzle('T', tSpin(1), `
      ......GGGG
      G.GG...GGG
      GGGGG.GGGG`),
    't-spin-double': puzzle('T', tSpin(2), `
      GG........
      G...GGGGGG
      GG.GGGGGGG`),
    'mini': puzzle('T', { clear: { lines: 1, spin: 'mini' } }, `
      .GGGGGGGGG`),
    'roof': puzzle('ZT', tSpin(2), `
      GG.....GGG
      GGG.GGGGGG`),
    'save-the-t': puzzle('TOS', tSpin(2), `
      ..G.....GG
      ..GGGG.GGG`),
    'two-doubles': puzzle('TT', tSpin(2, 2), `
      ......GGGG
      GGGG...GGG
      GGGGG.GGGG
      GGGG..GGGG
      GGG...GGGG
      GGGG.GGGGG`),
    't-spin-triple': puzzle('T', tSpin(3), `
      GG........
      G.........
      G.GGGGGGGG
      G..GGGGGGG
      G.GGGGGGGG`),
    'triple-roof': puzzle('ZT', tSpin(3), `
      GGGGGGG.GG
      GGGGGG..GG
      GGGGGGG.GG`),
  },
  combos: {
    'two-in-a-row': puzzle('OO', { combo: 2 }, `
      GGGGGGGG..
      GGGGGGGG..
      GGGGGGGG..
      GGGGGGGG..`),
    'one-at-a-time': puzzle('LJT', { combo: 3 }, `
      ...GGGGGGG
      ...GGGGGGG
      ...GGGGGGG`),
    'four-wide': puzzle('LJST', { combo: 4 }, `
      GGG....GGG
      GGG....GGG
      GGG....GGG
      GGGGGG.GGG`),
    'long-combo': puzzle('TSLOJZI', { combo: 6 }, `
      GGGGGG....
      GGGGGG....
      GGGGGG....
      GGGGGG....
      GGGGGGG...
      GGGGGGGG..`),
  },
  cascades: {
    'let-it-fall': puzzle('I', { lines: 2 }, `
      ..T.......
      JJJJJJ....
      GG.GGGGGGG`, CASCADE),
    'cut-a-piece': puzzle('L', { lines: 2 }, `
      GGGGG...GG
      GGGGGGG.GG`, CASCADE),
    'chain': puzzle('JL', { perfect: true }, `
      ..T.......
      GGGG......
      GG.GGGGGGG
      GGGGGG.GGG
      GGGGGGG.GG`, CASCADE),
  },
  perfects: {
    'pair': puzzle('JJ', { perfect: true }, `
      GGGGGG....
      GGGGGG....`),
    'box': puzzle('LSJ', { perfect: true }, `
      GGG....GGG
      GGG....GGG
      GGG....GGG`),
    'from-nothing': puzzle('OLJJL', { perfect: true }, ''),
    'mid-clear': puzzle('ZTL', { perfect: true }, `
      ....GGGGGG
      ....GGGGGG
      ....GGGGGG`, NO_HOLD),
    'four-rows': puzzle('TSLJO', { perfect: true }, `
      LLL.....GG
      LOO....GGG
      JOO...GGGG
      JJJ....GGG`),
  },
} satisfies Record<string, Record<string, Puzzle>>

export type Chapter = keyof typeof CHAPTERS
export type LessonId = { [Name in Chapter]: keyof (typeof CHAPTERS)[Name] }[Chapter]

export interface Lesson {
  readonly id: LessonId
  readonly chapter: Chapter
  readonly puzzle: Puzzle
}

/** In the order in which they are taught. */
export const LESSONS = Object.entries(CHAPTERS).flatMap(([chapter, puzzles]) =>
  Object.entries<Puzzle>(puzzles).map(([id, puzzle]) => ({ id, chapter, puzzle }) as Lesson),
)
