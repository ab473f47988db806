import { createGame } from '../..'
import { dice } from '../../replay/testing/players'
import { createDispatcher } from '../dispatcher'
import { encodeRound } from '../round'
import { crown, placingsOf } from '../placings'
import { lively, placeLow } from './matches'

/**
 * Plays a round as a server would see it: each game on a clock of its own, and garbage that arrives late. `tamper` may
 * change a seat's list of batches that are on their way, before the first of them is received.
 */
export function playRound(seed, seatCount, tamper = () => {}) {
  const rules = lively()
  const roll = dice(seed)
  const games = Array.from({ length: seatCount }, () => createGame({ rules, seed, record: true }))
  const dispatcher = createDispatcher(rules, seed, seatCount)
  const onTheirWay = games.map(() => [])
  games.forEach((game, seat) =>
    game.on((event) => {
      if (event.type === 'gameOver') dispatcher.out(seat)
      const delivery = event.type === 'attack' && event.rows && dispatcher.attack(seat, event.rows)
      if (delivery) onTheirWay[delivery.to].push(...delivery.batches)
    }),
  )
  const living = () => games.filter((game) => !game.snapshot().over)
  const lastOutAt = () => Math.max(...games.map((game) => (game.snapshot().over ? game.snapshot().timeMs : 0)))
  while (living().length > 1 || living()[0]?.snapshot().timeMs < lastOutAt()) {
    const game = living()[roll(0, living().length - 1)]
    const batches = onTheirWay[games.indexOf(game)]
    game.start()
    game.advance(roll(50, 400))
    if (game.snapshot().over) continue
    if (batches.length && roll(0, 2)) {
      tamper(batches)
      game.receive(batches.shift())
    }
    if (roll(0, 7)) placeLow(game)
    else game.act('hardDrop')
  }
  living().forEach(crown)
  const round = { games, names: games.map((_, seat) => `P${seat}`), dispatcher }
  return { ...round, rules, text: encodeRound(round), placings: placingsOf(games) }
}
