import type { PresetOptions } from '@blocks/core'
import { versusRules } from '@blocks/core/match'
import { createReferee, type Connection, type Referee, type RoundResult } from '@blocks/core/online'
import { Room, type Client } from '@colyseus/core'
import type { FastifyBaseLogger } from 'fastify'
import { randomId } from '../leaderboards/ids'
import { playerName } from '../leaderboards/names'
import { connectionOf } from './connection'
import { guardFrames, MESSAGE_TYPE, readMessage } from './frames'
import { drawSeed } from './seed'

const TICK_MS = 100
/** How long a room that was merged stays listed, so that its player is led on when they ask for it. */
const MERGED_KEPT_MS = 15_000

/** The two kinds of room that Colyseus knows. */
export const NAMED = 'named'
export const QUICK = 'quick'

/** A quick match's room is named by this and its id, so that its players can come back to it and invite others. */
export const QUICK_PREFIX = 'quick-'

/** A request to join, already checked. The first to come also decides `firstTo` and `options`. */
export interface Joining {
  readonly key: string
  readonly name?: string
  /** The address that it came from, as the limits count it. */
  readonly network: string
  /** Left out for a quick match. */
  readonly room?: string
  readonly firstTo: number
  readonly options?: PresetOptions
}

export interface RoomServices {
  readonly log: FastifyBaseLogger
  readonly keepRound: (result: RoundResult) => void
  /** Where clients reach this very process, if there may be others. */
  readonly address: () => string | undefined
}

/** The shell around a referee: Colyseus brings the sockets and the timer, and the referee makes every decision. */
export abstract class MatchRoom extends Room {
  abstract readonly services: RoomServices
  declare referee: Referee
  declare isQuick: boolean
  /** The network of the first to come. */
  declare madeBy: string

  override onCreate({ room, network, firstTo, options }: Joining) {
    this.roomId = randomId()
    this.isQuick = room === undefined
    this.madeBy = network
    this.listing.publicAddress = this.services.address()
    // There is no Colyseus state to patch.
    this.patchRate = 0
    if (this.isQuick) this.maxClients = 2
    this.referee = createReferee({
      name: room ?? QUICK_PREFIX + this.roomId,
      isQuick: this.isQuick,
      firstTo,
      rules: versusRules(options),
      now: () => performance.now(),
      randomId,
      drawSeed,
      readName: (name) => playerName.safeParse(name).data ?? null,
      onResult: this.services.keepRound,
    })
    this.onMessage(MESSAGE_TYPE, (client, bytes: Buffer) =>
      this.referee.hear(client.userData as Connection, readMessage(bytes)),
    )
    this.setSimulationInterval(() => {
      this.referee.tick()
      this.followMembers()
    }, TICK_MS)
  }

  override onJoin(client: Client, { key, name }: Joining) {
    const connection = connectionOf(client)
    client.userData = connection
    guardFrames(client, () => this.referee.hear(connection, null))
    this.referee.join(connection, { key, name })
    this.followMembers()
  }

  override onLeave(client: Client, consented?: boolean) {
    const connection = client.userData as Connection
    if (consented) this.referee.leave(connection)
    else this.referee.drop(connection)
    this.followMembers()
  }

  /** A room lasts while it has members, even absent ones. A quick one is offered to strangers while one waits in it. */
  followMembers() {
    if (this.metadata?.isMerged) return
    const size = this.referee.size()
    this.autoDispose = size === 0
    if (!this.isQuick) return
    const isOffered = size < 2 && this.clients.length >= size
    const wasOffered = !this.listing.private
    if (isOffered === wasOffered) return
    void this.setPrivate(!isOffered)
    this.maxClients = isOffered ? 2 : Infinity
  }

  /** Someone waits here for a stranger, and none is on the way. */
  hasLonePlayer() {
    return this.isQuick && !this.listing.private && !this.locked && this.referee.size() === 1
  }

  /** Closes the player's connection. Their client asks for this room again, and is given another quick match. */
  async sendLonePlayerOn() {
    if (!this.hasLonePlayer()) return
    this.maxClients = 0
    await Promise.all([this.setPrivate(true), this.setMetadata({ isMerged: true })])
    this.referee.stop()
    this.clock.setTimeout(() => this.disconnect(), MERGED_KEPT_MS)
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
