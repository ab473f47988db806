import assert from 'node:assert/strict'
import { race } from './measure.mjs'
import { blocks } from './players/blocks.mjs'
import { reactTetris } from './players/react-tetris.mjs'
import { tetrisEngine } from './players/tetris-engine.mjs'
import { dropByHand, tetrisFumen } from './players/tetris-fumen.mjs'
import { compare, figure, heading, line } from '../report.mjs'
import { writeScript } from './script.mjs'

const WORKS = [
  ['place', '10,000 placements by turn, move and hard drop', 100],
  ['placeAndView', 'The same, with a snapshot after each action', 40],
  ['minute', 'A minute of play at 60 Hz, with snapshots', 25],
]

function stackAfter(setUp) {
  const { play, stack } = setUp()
  play()
  return stack()
}

export function besidePeers(works = WORKS.map(([work]) => work)) {
  const script = writeScript(10_000)
  const players = {
    Blocks: blocks(script),
    'react-tetris': reactTetris(script),
    'tetris-fumen': tetrisFumen(script),
    byHand: tetrisFumen(script, dropByHand),
    'tetris-engine': tetrisEngine(script),
  }
  for (const [work, title, target] of WORKS.filter(([work]) => works.includes(work))) {
    heading(title)
    const entrants = Object.entries(players).flatMap(([name, player]) => (player[work] ? [[name, player[work]]] : []))
    const expected = stackAfter(players.Blocks[work])
    assert.match(expected, /[A-Z]/, 'An empty stack would prove nothing.')
    for (const [name, setUp] of entrants) assert.equal(stackAfter(setUp), expected, `${name} ends on another stack.`)
    const { byHand, ...times } = race(Object.fromEntries(entrants.map(([name, setUp]) => [name, () => setUp().play])))
    compare(times, target)
    if (byHand) line('tetris-fumen, without put', `${figure(byHand)} ms, ${figure(byHand / times.Blocks)}×`)
  }

  heading('Setting up the game of those 10,000 placements')
  const { setUp, play } = race({ setUp: () => players.Blocks.place, play: () => players.Blocks.place().play })
  line('Blocks', `${figure(setUp)} ms, ${figure((100 * setUp) / play)}% of the time of playing it`)
}
