import { expect, test } from 'vitest'
import { presets } from '../index'
import { picture, play } from '../testing/play'

const PLAIN = { spin: 'none', hurdle: false, chain: 1, perfect: false, backToBack: false, combo: 1 }

const POSITIONS = [
  {
    name: 'a T clears one row',
    rules: presets.handheld(),
    board: `
      G.G.G.....
      GGGGGGGG..
      GGGGGG.GG.`,
    queue: 'TI',
    moves: 'right*4 rotateCcw right',
    after: `
      G.G.G....T
      GGGGGG.GGT`,
    score: 134,
    clears: [{ lines: 1, rows: [1], points: 100 }],
  },
  {
    name: 'a Z clears two rows',
    rules: presets.practice(),
    board: `
      .........G
      GG.G...GGG
      GGGG..GGGG
      GGGG.GGGGG`,
    queue: 'ZI',
    moves: 'rotateCw',
    after: `
      .........G
      GG.G.Z.GGG`,
    score: 334,
    clears: [{ lines: 2, rows: [0, 1], points: 300 }],
  },
  {
    name: 'an L clears three rows',
    rules: presets.sprint(),
    board: `
      .......G..
      GG..GGG.GG
      GG..GGGGGG
      GGG.GGGGGG
      GGG.GGGGGG`,
    queue: 'LI',
    moves: 'left rotateCcw',
    after: `
      .......G..
      GG..GGG.GG`,
    score: 536,
    clears: [{ lines: 3, rows: [0, 1, 2], points: 500 }],
  },
  {
    name: 'an I clears four rows',
    rules: presets.rush(),
    board: `
      ..GGGGGG.G
      ..GGGGGG.G
      G.GGGGGG.G
      G.GGGGGGGG
      G.GGGGGGGG
      G.GGGGGGGG
      G.GGGGGGGG
      GGGGGGGG.G`,
    queue: 'II',
    moves: 'left*3 rotateCw left',
    after: `
      ..GGGGGG.G
      ..GGGGGG.G
      G.GGGGGG.G
      GGGGGGGG.G`,
    score: 1600,
    clears: [{ lines: 4, rows: [1, 2, 3, 4], points: 1600 }],
  },
  {
    name: 'a pentomino I clears five rows',
    rules: presets.sprint({ pieces: 'pentominoes' }),
    board: `
      ......G...
      .GGG.GGG..
      GGGGGGGGG.
      GGGGGGGGG.
      GGGGGGGGG.
      GGGGGGGGG.
      GGGGGGGGG.
      GGGGGGGGG.`,
    queue: 'II',
    moves: 'right*3 rotateCw right*2',
    after: `
      ......G...
      .GGG.GGG..
      GGGGGGGGG.`,
    score: 1234,
    clears: [{ lines: 5, rows: [0, 1, 2, 3, 4], points: 1200 }],
  },
  {
    name: 'rows that are not adjacent make a hurdle',
    rules: presets.sprint(),
    board: `
      .......GG.
      GG..GGG.GG
      GG..GGGGGG
      .GG.GGGGGG
      GGG.GGGGGG`,
    queue: 'LI',
    moves: 'left rotateCcw',
    after: `
      .......GG.
      GG..GGG.GG
      .GGLGGGGGG`,
    score: 336,
    clears: [{ lines: 2, rows: [0, 2], points: 300, hurdle: true }],
  },
  {
    name: 'naive gravity lets blocks hang in the air',
    rules: presets.sprint(),
    board: `
      ......GG..
      ...GGGGGGG
      ..GGGGGGGG
      .GGGGGGGGG
      .GGGGGGGGG`,
    queue: 'JI',
    moves: 'left*3',
    after: `
      J.....GG..
      ..GGGGGGGG
      .GGGGGGGGG
      .GGGGGGGGG`,
    score: 132,
    clears: [{ lines: 1, rows: [3], points: 100 }],
  },
  {
    name: 'sticky gravity drops a group into a second clear',
    rules: presets.sprint({ lineGravity: 'sticky' }),
    board: `
      ......GG..
      ...GGGGGGG
      ..GGGG..GG
      .GGGGGG.GG
      .GGGGGGGGG`,
    queue: 'JI',
    moves: 'left*3',
    after: `
      ..GGGGGGGG
      .GGGGGG.GG`,
    score: 332,
    clears: [
      { lines: 1, rows: [3], points: 100 },
      { lines: 1, rows: [0], points: 200, chain: 2 },
    ],
  },
  {
    name: 'under sticky gravity, touching pieces stay up together',
    rules: presets.sprint({ lineGravity: 'sticky' }),
    board: `
      OOSS......
      OO.SS.....
      GGGGGG....
      ..GGGGGGGG`,
    queue: 'II',
    moves: 'right*3',
    after: `
      OOSS......
      OO.SS.....
      ..GGGGGGGG`,
    score: 136,
    clears: [{ lines: 1, rows: [1], points: 100 }],
  },
  {
    name: 'under cascade gravity, touching pieces fall one by one',
    rules: presets.sprint({ lineGravity: 'cascade' }),
    board: `
      OOSS......
      OO.SS.....
      GGGGGG....
      ..GGGGGGGG`,
    queue: 'II',
    moves: 'right*3',
    after: `
      ..SS......
      OO.SS.....`,
    score: 336,
    clears: [
      { lines: 1, rows: [1], points: 100 },
      { lines: 1, rows: [0], points: 200, chain: 2 },
    ],
  },
  {
    name: 'a T spun into its slot clears two rows',
    rules: presets.sprint(),
    board: `
      GGGG......
      GGG...GGGG
      GGGG.GGGGG`,
    queue: 'TI',
    moves: 'rotateCw softDrop*18 rotateCw',
    after: `
      GGGG......`,
    score: 1218,
    clears: [{ lines: 2, rows: [0, 1], points: 1200, spin: 'full' }],
  },
  {
    name: 'a T kicked against the wall is a mini spin',
    rules: presets.sprint(),
    board: `
      ..........
      ..........
      .GGGGGGGGG`,
    queue: 'TI',
    moves: 'left*3 softDrop*18 rotateCw',
    after: `
      T.........
      TT........`,
    score: 218,
    clears: [{ lines: 1, rows: [0], points: 200, spin: 'mini' }],
  },
  {
    name: 'an O empties the well',
    rules: presets.marathon(),
    board: `
      GGGG..GGGG
      GGGG..GGGG`,
    queue: 'OI',
    moves: '',
    after: '',
    score: 1538,
    clears: [{ lines: 2, rows: [0, 1], points: 1500, perfect: true }],
  },
]

for (const { name, rules, board, queue, moves, after, score, clears } of POSITIONS) {
  test(name, () => {
    const game = play(rules, { board, queue }).run(`${moves} 200 hardDrop settle`)
    expect(game.stack()).toEqual(picture(after))
    expect(game.snapshot().score).toBe(score)
    expect(game.eventsOf('clear')).toMatchObject(clears.map((clear) => ({ ...PLAIN, ...clear })))
  })
}
