import { describe } from '../errors'
import { fieldsOf, type Connection } from './connection'
import { after } from './timer'

/** Why a bot lost without playing the game out. */
export interface Forfeit {
  /** `refused` is for a bot that answers with `error`, as it does to rules that it cannot play. */
  readonly reason: 'illegal-move' | 'stalled' | 'exited' | 'refused'
  /** The same in a sentence, with the details. */
  readonly message: string
}

/** The game's end of a connection: what the bot has said so far, and a way to wait for more. */
export class Link {
  /** Once set, the bot plays no more. */
  failure: Forfeit | null = null
  hasIntroduced = false
  isReady = false
  /** The answer to the last `suggest`, or null until it comes. */
  moves: readonly unknown[] | null = null
  /** A game may end with a question open, and the late answer must not pass for that of the next game. */
  private unanswered = 0
  private onNews = () => {}

  constructor(
    private readonly connection: Connection,
    private readonly patienceMs: number,
  ) {
    connection.listen(
      (message) => this.receive(message),
      (cause) => this.fail('exited', `The bot has gone: ${cause}.`),
    )
  }

  send(message: { readonly type: string }) {
    if (this.failure?.reason === 'exited') return
    if (message.type === 'rules') this.isReady = false
    if (message.type === 'suggest') {
      this.moves = null
      this.unanswered++
    }
    try {
      this.connection.send(message)
    } catch (error) {
      this.fail('exited', `The bot has gone: ${String(error)}.`)
    }
  }

  /** Yields a promise for as long as the bot owes the message of that type. Returns whether it came in time. */
  *expect(type: string, hasCome: () => boolean): Generator<Promise<void>, boolean> {
    if (!this.failure && !hasCome()) {
      yield new Promise((resolve) => {
        const message = `The bot sent no ${type} within ${this.patienceMs} ms.`
        const cancel = after(this.patienceMs, () => this.fail('stalled', message))
        this.onNews = () => {
          if (!this.failure && !hasCome()) return
          cancel()
          resolve()
        }
      })
    }
    return !this.failure
  }

  fail(reason: Forfeit['reason'], message: string) {
    this.failure ??= { reason, message }
    this.onNews()
  }

  private receive(message: unknown) {
    const { type, moves, reason } = fieldsOf(message)
    if (type === 'info') this.hasIntroduced = true
    else if (type === 'ready') this.isReady = true
    else if (type === 'error') this.fail('refused', `The bot cannot play: ${describe(reason)}.`)
    else if (type === 'suggestion' && this.unanswered > 0) {
      this.unanswered--
      if (!this.unanswered) this.moves = Array.isArray(moves) ? moves : []
    }
    this.onNews()
  }
}
