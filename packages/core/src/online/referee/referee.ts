import { COUNTDOWN_MS, GRACE_MS, MAX_MEMBERS, RETURN_WAIT_MS } from '../limits'
import {
  isClientMessage,
  type ClientMessage,
  type CloseReason,
  type RoomMemory,
  type RoomView,
  type ServerMessage,
} from '../messages'
import { hasSameTerms } from '../terms'
import { createLineup } from './lineup'
import { createMember, madeUpName, rename, spendMessage, type Connection, type Member } from './members'
import { createRound, type Round } from './round'
import { createSeries } from './series'
import type { Referee, RefereeOptions } from './types'

function close(connection: Connection | null, reason: CloseReason) {
  connection?.send({ type: 'closed', reason })
  connection?.close()
}

/** Makes the referee of an empty room. */
export function createReferee(setup: RefereeOptions): Referee {
  const { name, isQuick, firstTo, options, rules, now, randomId } = setup
  const madeAt = now()
  const lineup = createLineup(isQuick, now)
  const { members } = lineup
  let series = createSeries(randomId())
  let round: Round | null = null
  /** Those of that round. One who has left is the same member when they come back. */
  let players: readonly Member[] = []
  /** The ids of all who played or watched it. */
  let audience = new Set<number>()
  let isScoreDisputed = false
  let lastId = 0
  let lastEpoch = 0

  const memberAt = (connection: Connection) => members().find((member) => member.connection === connection)
  const isPlaying = () => round !== null && !round.isOver()

  function tellAll(message: ServerMessage, except?: number) {
    for (const { id, connection } of members()) if (id !== except) connection?.send(message)
  }

  function showRoom() {
    const seated = lineup.seated()
    // Someone who is alone may yet be joined by their opponent.
    const goesOn = isPlaying() || series.goesOnWith(seated) || (seated.length < 2 && !series.isDecided())
    const views = members().map((member) => {
      const { id, shownName: name, isReady, connection } = member
      const wins = goesOn ? series.winsOf(member) : 0
      return { id, name, isReady, isAway: !connection, role: lineup.roleOf(member), wins }
    })
    const next = { nextRound: goesOn ? series.nextRound() : 1, waitsMs: lineup.waitsMs() }
    const room: RoomView = { name, isQuick, firstTo, options, rules, members: views, ...next }
    for (const member of members()) {
      const { id: you, name: ownName } = member
      member.connection?.send({ type: 'room', room, you, ownName, score: series.scoreFor(member) })
    }
  }

  /** Follows every change to the members, and the end of a wait. */
  function changed() {
    const turn = isPlaying() ? null : lineup.turn()
    if (!turn) return showRoom()
    if (turn.ready.length >= 2) {
      for (const member of turn.idle) lineup.setWatching(member, true)
      return startRound(turn.ready)
    }
    for (const member of turn.idle) dismiss(member, 'idle')
    showRoom()
  }

  function unready() {
    for (const member of members()) member.isReady = false
  }

  function startRound(ready: readonly Member[]) {
    if (!series.goesOnWith(ready)) series = createSeries(randomId())
    series.enter(ready)
    players = ready
    // Whoever got in past an idle member keeps that seat for the rest of the match.
    lineup.toFront(ready)
    unready()
    const startsAt = now() + COUNTDOWN_MS
    round = createRound({
      id: randomId(),
      number: series.nextRound(),
      rules,
      firstTo,
      seed: setup.drawSeed(),
      players: ready.map((member) => ({ id: member.id, name: member.shownName, wins: series.winsOf(member) })),
      now: () => now() - startsAt,
      newEpoch: () => ++lastEpoch,
      tell(to, message) {
        const member = members().find(({ id }) => id === to)
        member?.connection?.send(message)
      },
      tellAll,
      onResult(result) {
        series.record(ready, result)
        if (series.isDecided()) lineup.rotate(ready, result)
        // Whoever said so in the middle of the round has not yet seen how it ended.
        unready()
        setup.onResult(result)
        showRoom()
      },
    })
    showRoom()
    audience = new Set(members().map(({ id }) => id))
    for (const id of audience) round.admit(id)
  }

  /** Takes a member out of the room. With a reason, their connection is closed too. */
  function dismiss(member: Member, reason?: CloseReason) {
    const { connection } = member
    lineup.remove(member)
    Object.assign(member, { connection: null, isReady: false, isWatching: false })
    round?.giveUp(member.id)
    if (reason) close(connection, reason)
  }

  function giveName(member: Member, given: string): boolean {
    const chosen = setup.readName(given, madeUpName(member.key))
    rename(member, chosen ?? member.name, [...members(), ...players])
    return chosen !== null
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
        lineup.setWatching(member, false)
        member.isReady = message.isReady
        return changed()
      case 'watch':
        if (member.isWatching === message.isWatching) return
        lineup.setWatching(member, message.isWatching)
        return changed()
      case 'name':
        return giveName(member, message.name) ? showRoom() : connection.send({ type: 'nameRefused' })
    }
  }

  /** A room that was lost takes its score from those who come back, as long as they all tell the same. */
  function recall(member: Member, memory: RoomMemory) {
    const { score } = memory
    if (!score || !hasSameTerms(memory, setup) || score.wins.some((wins) => wins >= firstTo)) return
    if (!series.hasBegun() && !isScoreDisputed) series = createSeries(score.id, score)
    if (series.id !== score.id) return
    if (series.isDisputedBy(score)) {
      series = createSeries(randomId())
      isScoreDisputed = true
      return
    }
    if (series.awaitsSomeone()) lineup.toFront([member])
    series.takeBack(member, score)
  }

  return {
    join(connection, { key, name = '', memory }) {
      const known = members().find((member) => member.key === key)
      if (!known && members().length >= MAX_MEMBERS) return close(connection, 'full')
      // Their opponent has found another in the meantime.
      if (!known && isQuick && memory && members().length >= 2) return close(connection, 'moved')
      const member = known ?? players.find((player) => player.key === key) ?? createMember(++lastId, key, now())
      if (!known) lineup.add(member)
      if (!known && memory) recall(member, memory)
      const older = member.connection
      member.connection = connection
      close(older, 'replaced')
      giveName(member, name)
      changed()
      // A round that is over is no news to someone who had no part in it.
      if (isPlaying()) audience.add(member.id)
      if (audience.has(member.id)) round?.admit(member.id)
    },
    hear(connection, message) {
      const member = memberAt(connection)
      if (!member) return
      const isAllowed = spendMessage(member, now())
      if (isAllowed && isClientMessage(message)) return obey(member, connection, message)
      round?.forfeit(member.id, isAllowed ? 'nonsense' : 'flood')
      dismiss(member, 'bad-message')
      changed()
    },
    drop(connection) {
      const member = memberAt(connection)
      if (!member) return
      Object.assign(member, { connection: null, awaySince: now(), isReady: false })
      round?.away(member.id)
      changed()
    },
    leave(connection) {
      const member = memberAt(connection)
      if (!member) return
      dismiss(member)
      changed()
    },
    tick() {
      round?.tick()
      const gone = members().filter(({ connection, awaySince }) => !connection && now() - awaySince > GRACE_MS)
      for (const member of gone) dismiss(member)
      if (gone.length || lineup.waitsMs() === 0) changed()
    },
    size: () => members().length,
    seeksStranger() {
      const isOpponentDue = series.awaitsSomeone() && now() < madeAt + RETURN_WAIT_MS
      return isQuick && members().length === 1 && !!members()[0]!.connection && !isOpponentDue
    },
    stop(reason = 'stopping') {
      for (const member of members()) {
        lineup.remove(member)
        close(member.connection, reason)
      }
    },
  }
}
