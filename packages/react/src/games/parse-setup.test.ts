import { presets } from '@blocks/core'
import { parseSetup, setupNames } from '@blocks/react'
import { expect, test } from 'vitest'

const parse = (query, rules?) => parseSetup(new URLSearchParams(query), { rules })

const PUZZLE = { board: 'GGG....GGG', queue: 'I', goal: { lines: 1 } }

const training = [
  ['sprint', 'goal-lines', '20', { options: { goalLines: 20 } }],
  ['dig', 'dig-rows', '100', { options: { digRows: 100 } }],
  ['zen', 'drill', '', { drill: true }],
  ['zen', 'das-cut-ms', '30', { handling: { dasCutMs: 30 } }],
]

test.each(training)('%s takes %s', (mode, name, text, props) => {
  expect(parse(`mode=${mode}&${name}=${text}`)).toEqual({ problems: [], props: { mode, ...props } })
})

test('a puzzle is read from its JSON', () => {
  const { props, problems } = parseSetup([['puzzle', JSON.stringify(PUZZLE)]])
  expect([problems, Object.keys(props)]).toEqual([[], ['puzzle']])
})

const OPEN_RULES = {
  'entry-delay-ms': 100,
  'early-turns': true,
  'hidden-stack': true,
  'time-limit-ms': 60_000,
  'goal-score': 900,
}

test('the rules that every mode may add are read, and so are shapes as JSON', () => {
  const pieces = { D: 'XX/..' }
  const { props, problems } = parse(
    `mode=zen&${new URLSearchParams({ ...OPEN_RULES, pieces: JSON.stringify(pieces) })}`,
  )
  const options = {
    entryDelayMs: 100,
    earlyTurns: true,
    hiddenStack: true,
    timeLimitMs: 60_000,
    goalScore: 900,
    pieces,
  }
  expect([props.options, problems]).toEqual([options, []])
  expect(parse('pieces={"D":').problems).toEqual([expect.stringMatching(/"pieces".*JSON/)])
})

test('every name is read into its prop', () => {
  const query =
    'mode=marathon&width=6&height=12&pieces=pentominoes&ghost=false&hold=true&start-level=3&garbage-rows=0' +
    '&line-gravity=cascade&line-clear-delay-ms=100&line-gravity-delay-ms=50&endless=true' +
    '&das-ms=100&arr-ms=0&soft-drop-ms=10&slam-ms=150' +
    '&seed=Tuesday&board=GG.GGG&queue=IX&theme=dark&autoplay=true&hide-settings=true' +
    '&half-turns=true&kicks=SRS%2B&all-spins=false&lock=Theme,+undo&cover-pause'
  expect(
    [
      ...new URLSearchParams(query).keys(),
      'speed',
      'puzzle',
      ...Object.keys(OPEN_RULES),
      ...training.map(([, name]) => name),
    ].sort(),
  ).toEqual([...setupNames].sort())
  expect(parse(query)).toEqual({
    problems: [],
    props: {
      mode: 'marathon',
      options: {
        ...{ width: 6, height: 12, pieces: 'pentominoes', ghost: false, hold: true, startLevel: 3, garbageRows: 0 },
        ...{ lineGravity: 'cascade', lineClearDelayMs: 100, lineGravityDelayMs: 50, endless: true },
        ...{ halfTurns: true, kicks: 'srs+', allSpins: false },
      },
      handling: { dasMs: 100, arrMs: 0, softDropMs: 10, slamMs: 150 },
      ...{ seed: 'Tuesday', board: 'GG.GGG', queue: 'IX', theme: 'dark' },
      ...{ autoplay: true, hideSettings: true, lock: ['theme', 'undo'], coverPause: true },
    },
  })
})

test('a plus that a link did not escape still means SRS+', () => {
  expect(parse('mode=zen&kicks=srs+').props.options).toEqual({ kicks: 'srs+' })
})

test.each([
  'startLevel=3&speed=fast&mode=practice',
  'MODE=Practice&Speed=FAST&START-LEVEL=3',
  'mode=+practice+&speed=fast%0D%0A&start-level=%C2%A003',
  'mode=practice&speed=fast&start-level=3&utm_source=mail&seed=&width=+',
])('order, case, spaces, empty values and unknown names do not matter: %s', (query) => {
  expect(parse(query)).toEqual({ props: { mode: 'practice', options: { speed: 'fast', startLevel: 3 } }, problems: [] })
})

test.each([
  [true, ['', 'true', 'ON', ' yes', '1']],
  [false, ['false', 'Off', 'no ', '0']],
])('a switch is %s for %j', (value, texts) => {
  expect(texts.map((text) => parseSetup([['autoplay', text]]).props.autoplay)).toEqual(texts.map(() => value))
})

test('a link cannot name a file to fetch', () => {
  const files = 'music=/a.mp3&sounds={"lock":"/a.mp3"}&slots={"header":"a"}&style=--blocks-t-image:url(/a.png)'
  expect(parseSetup(new URLSearchParams(files))).toEqual({ props: {}, problems: [] })
})

test('a link cannot choose where to store, where keys count, a server or a token', () => {
  const hosts = 'storage-key=x&storageKey=none&keyboard=page&server=//example.com&leaderboard=a&player-token=b'
  expect(parse(`${hosts}&mode=zen`)).toEqual({ props: { mode: 'zen' }, problems: [] })
})

test('rules that need a queue are taken together with it', () => {
  const rules = { ...presets.zen({ width: 4 }), queueOnly: true }
  expect(parse('board=GGG.&queue=I', rules)).toEqual({ props: { rules, board: 'GGG.', queue: 'I' }, problems: [] })
})

test.each([
  ['mode=turbo', /"mode".*handheld, practice/],
  ['width=3', /"width".*4 to 24/],
  ['width=8.5', /"width".*8\.5/],
  ['width=0x8', /"width".*0x8/],
  ['speed=fast', /"speed"/],
  ['ghost=maybe', /"ghost".*true or false/],
  ['line-gravity=up', /"line-gravity".*naive.*sticky.*cascade/],
  ['das-ms=-1', /"das-ms".*0 to 1000/],
  ['board=GG', /"board".*line 1/],
  ['queue=T?', /"queue".*letter 2/],
  [`seed=${'x'.repeat(300)}`, /"seed".*256/],
])('a bad value is left out and explained, and the rest is kept: %#, %s', (query, problem) => {
  expect(parse(`theme=dark&${query}`)).toEqual({ props: { theme: 'dark' }, problems: [expect.stringMatching(problem)] })
})

test('a value that does not fit with an earlier one is the one left out', () => {
  expect(parse('garbage-rows=10&height=8')).toEqual({
    props: { options: { height: 8 } },
    problems: [expect.stringContaining('"garbage-rows"')],
  })
})

test('a board is checked against the rules that are given', () => {
  const rules = presets.zen({ width: 4 })
  expect(parse('board=GGG.', rules)).toEqual({ props: { rules, board: 'GGG.' }, problems: [] })
})

test('of the props that are not text, only the bad one is left out', () => {
  const labels = { play: 'Go' }
  expect(parseSetup([], { labels, defaultSettings: { volume: 0.5 } })).toEqual({
    props: { labels },
    problems: ['"defaultSettings" was ignored: volume must be a whole number from 0 to 100, not 0.5.'],
  })
})

test('a problem does not repeat a huge value', () => {
  const entries = setupNames.map((name) => [name, 'é'.repeat(100_000)] as const)
  const { problems } = parseSetup(entries)
  expect(problems).toHaveLength(setupNames.length)
  expect(Math.max(...problems.map((problem) => problem.length))).toBeLessThan(400)
})
