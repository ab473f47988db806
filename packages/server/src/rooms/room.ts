import type { PresetOptions } from '@blocks/core'
import { versusRules } from '@blocks/core/match'
import { createReferee, type Connection, type Referee, type RoomMemory, type RoundResult } from '@blocks/core/online'
import { Room, type Client } from '@colyseus/core'
import type { FastifyBaseLogger } from 'fastify'
import { isId, randomId } from '../leaderboards/ids'
import { playerName } from '../names/player-name'
import { connectionOf } from './connection'
import { guardFrames, MESSAGE_TYPE, readMessage } from './frames'
import { drawSeed } from './seed'

const TICK_MS = 100
/** Colyseus keeps a seat for this long for someone who has yet to connect. */
const RESERVED_MS = 15_000

/** The one kind of room that Colyseus knows. */
export const MATCH = 'match'

/** A quick match is known by its name, so it is still one when its player makes it again after a restart. */
const QUICK_PREFIX = 'quick-'
export const freshQuickName = () => QUICK_PREFIX + randomId()
export const isQuickName = (name: string) => name.startsWith(QUICK_PREFIX) && isId(name.slice(QUICK_PREFIX.length))

/** A request to join, already checked. The first to come also decides `firstTo` and `options`. */
export interface Joining {
  readonly key: string
  readonly name?: string
  /** The address that it came from, as the limits count it. */
  readonly network: string
  readonly room: string
  readonly firstTo: number
  readonly options?: PresetOptions
  readonly memory?: RoomMemory
}

export interface RoomServices {
  readonly log: FastifyBaseLogger
  readonly mayShow: (name: string) => boolean
  readonly keepRound: (result: RoundResult) => void
  /** Where clients reach this very process, if there may be others. */
  readonly address: () => string | undefined
}

/** The shell around a referee: Colyseus brings the sockets and the timer, and the referee makes every decision. */
export abstract class MatchRoom extends Room {
  abstract readonly services: RoomServices
  declare referee: Referee
  /** The network of the first to come. */
  declare madeBy: string
  /** The keys of the strangers who have been given this room, each with the time at which it stops waiting for them. */
  private readonly expected = new Map<string, number>()

  override onCreate({ key, room, network, firstTo, options, memory }: Joining) {
    const isQuick = isQuickName(room)
    this.roomId = randomId()
    this.madeBy = network
    this.listing.publicAddress = this.services.address()
    // There is no Colyseus state to patch.
    this.patchRate = 0
    this.referee = createReferee({
      name: room,
      isQuick,
      firstTo,
      options,
      rules: versusRules(options),
      now: () => performance.now(),
      randomId,
      drawSeed,
      readName: (given, madeUp) => {
        const name = playerName.safeParse(given).data ?? null
        return name === null || this.services.mayShow(name) ? name : madeUp
      },
      onResult: this.services.keepRound,
    })
    if (isQuick && !memory) this.expected.set(key, performance.now() + RESERVED_MS)
    this.listing.isOpen = this.isOpen()
    this.onMessage(MESSAGE_TYPE, (client, bytes: Buffer) =>
      this.referee.hear(client.userData as Connection, readMessage(bytes)),
    )
    this.setSimulationInterval(() => {
      this.referee.tick()
      this.followMembers()
    }, TICK_MS)
  }

  override onJoin(client: Client, { key, name, memory }: Joining) {
    const connection = connectionOf(client)
    client.userData = connection
    guardFrames(client, () => this.referee.hear(connection, null))
    this.expected.delete(key)
    this.referee.join(connection, { key, name, memory })
    this.followMembers()
  }

  override onLeave(client: Client, consented?: boolean) {
    const connection = client.userData as Connection
    if (consented) this.referee.leave(connection)
    else this.referee.drop(connection)
    this.followMembers()
  }

  /** It is a quick match with one player, who is here or on the way. */
  private isOpen() {
    return this.referee.size() ? this.referee.seeksStranger() && !this.expected.size : this.expected.size === 1
  }

  /** A room lasts while it has members, even absent ones. */
  private followMembers() {
    for (const [key, until] of this.expected) if (performance.now() > until) this.expected.delete(key)
    this.autoDispose = this.referee.size() === 0
    const isOpen = this.isOpen()
    if (isOpen !== this.listing.isOpen) void this.listing.updateOne({ $set: { isOpen } })
  }

  /** Promises the free place to a stranger, if there is one. Any process may ask. */
  takeStranger(key: string): boolean {
    if (!this.isOpen()) return false
    this.expected.set(key, performance.now() + RESERVED_MS)
    this.followMembers()
    return true
  }

  /** Has the one who waits here ask for another quick match. */
  sendLonePlayerOn() {
    if (this.isOpen()) this.referee.stop('moved')
    this.followMembers()
  }

  override onBeforeShutdown() {
    this.referee.stop()
    void this.disconnect()
  }

  /** A fault in one room closes that room, whose players can then join again. */
  override onUncaughtException(error: Error, during: string) {
    this.services.log.error(error, `A room failed in ${during}.`)
    if (during !== 'onCreate') this.onBeforeShutdown()
  }
}
