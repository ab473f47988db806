import type { State } from '../game/state'
import type { Rules } from '../rules/types'
import type { Link } from './link'
import type { TbpMove } from './move'
import { afterMove, newPieces, positionOf, type Position } from './position'

const randomizerOf = ({ deal }: Rules) => (deal === 'bag' ? 'seven_bag' : deal === 'uniform' ? deal : 'unknown')

/** What is left in the bag after the previews, which any player can count. */
function randomizerState({ rules, deal: { bag, inBag } }: State) {
  const left = bag.slice(0, inBag || bag.length).map(({ kind }) => kind)
  return { type: randomizerOf(rules), ...(rules.deal === 'bag' && { bag_state: left.sort() }) }
}

/** Keeps a bot's idea of the game the same as the game. */
export class Briefing {
  private randomizer: string | null = null
  /** Null while the bot is not calculating. */
  private told: Position | null = null

  constructor(private readonly link: Link) {}

  /** Waits for the bot to start up, and to accept the rules. */
  *agreeOn(rules: Rules): Generator<Promise<void>, void> {
    const { link } = this
    this.stop()
    if (!(yield* link.expect('info', () => link.hasIntroduced))) return
    const message = { type: 'rules', randomizer: randomizerOf(rules) }
    if (message.randomizer !== this.randomizer) link.send(message)
    this.randomizer = message.randomizer
    yield* link.expect('ready', () => link.isReady)
  }

  /** Tells the bot of its last move. If that does not explain the game, as when garbage rose, it starts the bot anew. */
  update(state: State, move: TbpMove | null) {
    const real = positionOf(state)
    const expected = this.told && move && afterMove(this.told, move)
    const pieces = expected && newPieces(expected, real)
    if (!pieces) this.stop()
    const messages = pieces
      ? [{ type: 'play', move }, ...pieces.map((piece) => ({ type: 'new_piece', piece }))]
      : [{ type: 'start', ...real, randomizer: randomizerState(state) }]
    this.told = real
    for (const message of messages) this.link.send(message)
  }

  stop() {
    if (this.told) this.link.send({ type: 'stop' })
    this.told = null
  }
}
