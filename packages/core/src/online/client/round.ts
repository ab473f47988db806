import { createGame } from '../../game/game'
import type { Game, GarbageBatch, Handling } from '../../game/types'
import { advanceTo, play } from '../../replay/restore'
import type { Rules } from '../../rules/types'
import type { RoundMessage, RoundResult, Stretch } from '../messages'
import { steerGame, type Steered } from './steered'
import type { RoomClientOptions, RoundView } from './types'
import { watchGame } from './watched'

/** The clock of the round is put right only when it is off by more than this, as each correction is a jolt in the game. */
const CLOCK_SLACK_MS = 100

const ignore = () => {}
const refuse = () => false

/** A game that can be read and listened to, and that ignores every control. */
const sealed = (game: Game): Game => ({
  ...game,
  act: refuse,
  press: refuse,
  charge: refuse,
  release: ignore,
  setHandling: ignore,
  receive: ignore,
  advance: ignore,
  start: ignore,
  pause: ignore,
  resume: ignore,
  end: ignore,
})

function gameFrom(rules: Rules, seed: string, { inputs, timeMs }: Stretch): Game {
  const game = createGame({ rules, seed, record: true })
  play(game, inputs)
  advanceTo(game, timeMs)
  return game
}

export type ClientRound = ReturnType<typeof openRound>

/** A client's copy of a round, from the message that has all of it so far. */
export function openRound(message: RoundMessage, rules: Rules, you: number | null, { now, send }: RoomClientOptions) {
  const { number, seed, epoch, seats } = message
  // The message took some time to come, so this clock is behind the server's, and never ahead.
  let startedAt = now() - message.timeMs
  const timeMs = () => now() - startedAt

  const games = seats.map((stretch) => gameFrom(rules, seed, stretch))
  const watched = games.map((game) => watchGame(game, now))
  const seat = seats.findIndex(({ id }) => id === you)
  const others = watched.filter((_, index) => index !== seat)
  let own: Steered | null = epoch === null ? null : steerGame(games[seat]!, epoch, timeMs, send)

  /** Makes a call on the client's own game at the present moment. */
  function steer(call: (game: Game) => boolean | void): boolean {
    const steered = own
    if (!steered) return false
    steered.catchUp()
    const done = call(steered.game)
    steered.sendIfDue()
    return done === true
  }
  const control = (call: (game: Game) => boolean | void) => timeMs() >= 0 && steer(call)

  const steerable = (game: Game): Game => ({
    ...sealed(game),
    act: (action) => control(() => game.act(action)),
    press: (action) => control(() => game.press(action)),
    charge: (direction, heldMs) => control(() => game.charge(direction, heldMs)),
    release: (action) => void steer(() => game.release(action)),
    setHandling: (handling) => void steer(() => game.setHandling(handling)),
    end: () => void control(game.end),
  })

  let view: RoundView = {
    number,
    seed,
    seats: seats.map(({ id, name, wins }) => ({ id, name, wins })),
    seat: seat < 0 ? null : seat,
    games: games.map((game, index) => (index === seat ? steerable(game) : sealed(game))),
    result: null,
  }

  return {
    view: () => view,
    timeMs,
    /** Takes the server's time, which it read at some moment between `askedAt` and now. */
    setClock(serverMs: number, askedAt: number) {
      const [earliest, latest] = [askedAt - serverMs, now() - serverMs]
      if (startedAt > latest + CLOCK_SLACK_MS) startedAt = latest
      if (startedAt < earliest - CLOCK_SLACK_MS) startedAt = earliest
    },
    add: (index: number, stretch: Stretch) => watched[index]!.add(stretch),
    receive: (batches: readonly GarbageBatch[]) => steer((game) => batches.forEach((batch) => game.receive(batch))),
    setHandling: (handling: Partial<Handling>) => steer((game) => game.setHandling(handling)),
    /** The client's own game stands still from here on. */
    letGo() {
      own = null
    },
    finish(result: RoundResult) {
      own = null
      view = { ...view, result }
      for (const other of others) other.showAll()
    },
    tick() {
      steer(ignore)
      for (const other of others) other.tick()
    },
    dueIn() {
      const leftMs = -timeMs()
      const nextCount = leftMs > 0 ? leftMs % 1000 || 1000 : Infinity
      return Math.min(nextCount, own?.dueIn() ?? Infinity, ...others.map((other) => other.dueIn()))
    },
  }
}
