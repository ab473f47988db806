import { MAX_SEATS } from '../../match/setup'
import type { Rules } from '../../rules/types'
import { COUNTDOWN_MS, GRACE_MS, MAX_MEMBERS } from '../limits'
import {
  isClientMessage,
  type ClientMessage,
  type CloseReason,
  type RoomView,
  type RoundResult,
  type ServerMessage,
} from '../messages'
import { madeUpName, spendMessage, type Connection, type Member } from './members'
import { createRound, type Round } from './round'

export interface RefereeOptions extends Pick<RoomView, 'name' | 'isQuick' | 'firstTo'> {
  /** From `versusRules`. */
  readonly rules: Rules
  /** Milliseconds on a clock that never goes back. */
  readonly now: () => number
  /** Text that cannot be guessed. */
  readonly randomId: () => string
  readonly drawSeed: () => string
  /** A name as it is to be shown, or null if it is not allowed. */
  readonly readName: (name: string) => string | null
  /** A round is over. */
  readonly onResult: (result: RoundResult) => void
}

/** All the rules of one room. It has no timer, socket or chance of its own, so the same calls give the same messages. */
export interface Referee {
  /** A connection arrives. With the key of a member, it takes that member's place and seat. */
  join(connection: Connection, who: { key: string; name?: string }): void
  /** Takes whatever a connection sent. */
  hear(connection: Connection, message: unknown): void
  /** A connection is lost, and its member's place is kept for a while. */
  drop(connection: Connection): void
  /** A connection's member leaves for good. */
  leave(connection: Connection): void
  /** Looks at the clock. Call it about ten times a second. */
  tick(): void
  /** How many members there are, with those who are away. */
  size(): number
  /** Tells everyone that the server is stopping, and closes their connections. */
  stop(): void
}

/** Makes the referee of an empty room. */
export function createReferee({ name, isQuick, firstTo, rules, now, randomId, ...options }: RefereeOptions): Referee {
  let members: Member[] = []
  let round: Round | null = null
  let roundNumber = 0
  let champion: number | null = null
  let lastId = 0
  let lastEpoch = 0

  const memberAt = (connection: Connection) => members.find((member) => member.connection === connection)
  const isPlaying = () => round !== null && !round.isOver()

  function tellAll(message: ServerMessage, except?: number) {
    for (const { id, connection } of members) if (id !== except) connection?.send(message)
  }

  function close(connection: Connection, reason: CloseReason) {
    connection.send({ type: 'closed', reason })
    connection.close()
  }

  function showRoom() {
    const views = members.map(({ id, name, isReady, connection, wins }, index) => {
      return { id, name, isReady, isAway: !connection, isPlayer: index < MAX_SEATS, wins }
    })
    const room: RoomView = { name, isQuick, firstTo, rules, members: views, champion }
    for (const { id, connection } of members) connection?.send({ type: 'room', room, you: id })
  }

  /** Follows every change to the members. */
  function changed() {
    const players = members.slice(0, MAX_SEATS)
    const allReady = players.length >= 2 && players.every(({ isReady }) => isReady)
    if (allReady && !isPlaying()) startRound(players)
    else showRoom()
  }

  function startSeries() {
    for (const member of members) member.wins = 0
    roundNumber = 0
    champion = null
  }

  function startRound(players: readonly Member[]) {
    if (champion !== null) startSeries()
    for (const member of members) member.isReady = false
    const startsAt = now() + COUNTDOWN_MS
    round = createRound({
      id: randomId(),
      number: ++roundNumber,
      rules,
      seed: options.drawSeed(),
      players: players.map(({ id, name }) => ({ id, name })),
      now: () => now() - startsAt,
      newEpoch: () => ++lastEpoch,
      tell: (to, message) => members.find(({ id }) => id === to)?.connection?.send(message),
      tellAll,
      onResult(result) {
        const winner = result.winner === null ? null : players[result.winner]!
        if (winner && ++winner.wins >= firstTo) champion = winner.id
        // Whoever said so in the middle of the round has not yet seen how it ended.
        for (const player of players) player.isReady = false
        options.onResult(result)
        showRoom()
      },
    })
    showRoom()
    for (const { id } of members) round.admit(id)
  }

  function remove(member: Member) {
    members = members.filter((other) => other !== member)
    round?.giveUp(member.id)
    changed()
  }

  function obey(member: Member, connection: Connection, message: ClientMessage) {
    switch (message.type) {
      case 'play':
        return round?.play(member.id, message.epoch, message)
      case 'resume':
        return round?.resume(member.id)
      case 'ping':
        return connection.send({ type: 'pong', timeMs: round && isPlaying() ? round.now() : null })
      case 'ready':
        if (member.isReady === message.isReady) return
        member.isReady = message.isReady
        return changed()
      case 'name': {
        const chosen = options.readName(message.name)
        if (chosen === null) return connection.send({ type: 'nameRefused' })
        member.name = chosen
        return changed()
      }
    }
  }

  function addMember(key: string): Member {
    const id = ++lastId
    // From the key, so that someone who leaves and comes back is known again.
    const name = madeUpName(key)
    const member = { id, key, name, connection: null, awaySince: 0, isReady: false, wins: 0, restedAt: now() }
    // Whoever was left alone starts afresh with a new opponent.
    if (members.length < 2 && !isPlaying()) {
      startSeries()
      round = null
    }
    members.push(member)
    return member
  }

  return {
    join(connection, who) {
      const known = members.find(({ key }) => key === who.key)
      if (!known && members.length >= MAX_MEMBERS) return close(connection, 'full')
      const member = known ?? addMember(who.key)
      const older = member.connection
      member.connection = connection
      if (older) close(older, 'replaced')
      member.name = options.readName(who.name ?? '') ?? member.name
      showRoom()
      round?.admit(member.id)
    },
    hear(connection, message) {
      const member = memberAt(connection)
      if (!member) return
      const isAllowed = spendMessage(member, now())
      if (isAllowed && isClientMessage(message)) return obey(member, connection, message)
      round?.forfeit(member.id, isAllowed ? 'nonsense' : 'flood')
      remove(member)
      close(connection, 'bad-message')
    },
    drop(connection) {
      const member = memberAt(connection)
      if (!member) return
      member.connection = null
      member.awaySince = now()
      member.isReady = false
      round?.away(member.id)
      changed()
    },
    leave(connection) {
      const member = memberAt(connection)
      if (member) remove(member)
    },
    tick() {
      round?.tick()
      for (const member of members) if (!member.connection && now() - member.awaySince > GRACE_MS) remove(member)
    },
    size: () => members.length,
    stop() {
      const leaving = members
      members = []
      for (const { connection } of leaving) if (connection) close(connection, 'stopping')
    },
  }
}
