import { placements } from '../../bot'
import { dice } from '../../replay/testing/players'
import { createMatch, versusRules } from '..'

/** A well so narrow that careless play clears rows, under a table by which every clear attacks. */
export const lively = (changes = {}, options = {}) => {
  const rules = versusRules({ width: 4, height: 24, ...options })
  return { ...rules, attack: { ...rules.attack, rows: [1, 2, 3, 5], perfect: 4, delayMs: 200, cap: 3, ...changes } }
}

/** Drops the piece where it lies lowest, which in a narrow well clears rows often. */
export function placeLow(game) {
  const heightOf = ({ cells }) => cells.reduce((sum, { y }) => sum + y, 0)
  const [lowest] = placements(game).sort((a, b) => heightOf(a) - heightOf(b))
  for (const action of lowest?.actions ?? []) game.act(action)
}

/** A driver that places each piece low, after waits that the seed decides. */
export const tapper = (fromMs = 100, toMs = 600) => ({
  sit({ game, index, seed }) {
    const roll = dice(`${seed} ${index}`)
    return {
      play() {
        placeLow(game)
        return roll(fromMs, toMs)
      },
    }
  },
})

/** A driver that presses keys with no plan, and so leaves much to gravity and to held keys. */
export const masher = {
  sit({ game, index, seed }) {
    const roll = dice(`${seed} ${index}`)
    const actions = ['left', 'right', 'softDrop', 'softDrop', 'rotateCw', 'rotate180', 'hold', 'hardDrop']
    return {
      play() {
        game[roll(0, 1) ? 'press' : 'release'](actions[roll(0, actions.length - 1)])
        return roll(1, 300)
      },
    }
  },
}

/** A recording match that is in play, with its events written down. A number stands for that many people. */
export function seated(players, options = {}) {
  const match = createMatch({
    seed: 'test',
    record: true,
    players: typeof players === 'number' ? Array.from({ length: players }, () => ({})) : players,
    ...options,
  })
  const events = []
  match.on((event) => events.push(event))
  match.start()
  return { ...match, events, eventsOf: (type) => events.filter((event) => event.type === type) }
}

/** All that can be seen of a match, or of a playhead. */
export const everything = (match) => [match.snapshot(), ...match.games.map((game) => game.snapshot())]

/** Places a seat's pieces until it has sent some garbage. */
export function attackOnce(game) {
  const { sent } = game.snapshot().garbage
  while (game.snapshot().garbage.sent === sent && !game.snapshot().over) placeLow(game)
}
