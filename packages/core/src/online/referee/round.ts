import { stateOf } from '../../game/game'
import { createDispatcher } from '../../match/dispatcher'
import { encodeRound } from '../../match/round'
import { crown, placingsOf } from '../../match/placings'
import type { Rules } from '../../rules/types'
import { GRACE_MS, ROUND_LIMIT_MS } from '../limits'
import type { ForfeitReason, RoundMessage, RoundPlayer, RoundResult, ServerMessage, Stretch } from '../messages'
import { createSeat, isLate, isOver, playOn, playStretch, stretchOf, takeOver, timeIn, type Seat } from './seat'

export interface RoundOptions {
  readonly id: string
  readonly number: number
  readonly rules: Rules
  readonly firstTo: number
  readonly seed: string
  /** In seat order. */
  readonly players: readonly RoundPlayer[]
  /** The time in the round, which is below 0 in the countdown. */
  readonly now: () => number
  /** A number that this room has not used before. */
  readonly newEpoch: () => number
  readonly tell: (member: number, message: ServerMessage) => void
  readonly tellAll: (message: ServerMessage, except?: number) => void
  readonly onResult: (result: RoundResult) => void
}

/** Nobody is crowned while another game lives, so until then only a goal finishes one. */
const metGoal = ({ game }: Seat) => stateOf(game).over?.reason === 'finished'

export type Round = ReturnType<typeof createRound>

/** Referees one round. Its functions take a member's id, and do nothing for one who has no living game. */
export function createRound({ players, now, tell, tellAll, ...options }: RoundOptions) {
  const { rules, seed } = options
  const seats = players.map((_, index) => createSeat(index, rules, seed))
  const games = seats.map(({ game }) => game)
  const dispatcher = createDispatcher(rules, seed, seats.length)
  const forfeits: RoundResult['forfeits'][number][] = []
  let result: RoundResult | null = null

  const memberIn = (seat: Seat) => players[seat.index]!.id
  const livingSeatOf = (member: number) => seats.find((seat) => memberIn(seat) === member && !isOver(seat))

  for (const seat of seats) {
    seat.game.on((event) => {
      if (event.type === 'gameOver') dispatcher.out(seat.index)
      if (event.type === 'attack' && event.rows) deliver(seat, event.rows, event.timeMs)
    })
  }

  function deliver({ index: from }: Seat, rows: number, timeMs: number) {
    const delivery = dispatcher.attack(from, rows)
    if (!delivery) return
    const target = seats[delivery.to]!
    for (const batch of delivery.batches) {
      if (target.epoch === null) target.game.receive(batch)
      else target.owed.push({ batch, issuedAt: now() })
    }
    tellAll({ type: 'attack', timeMs, from, ...delivery })
  }

  /** Sends the others what is new in each game. */
  function relay() {
    for (const seat of seats) {
      const { count, timeMs } = seat.relayed
      const stretch = stretchOf(seat, count)
      if (!stretch.inputs.length && stretch.timeMs === timeMs) continue
      seat.relayed = { count: count + stretch.inputs.length, timeMs: stretch.timeMs }
      tellAll({ type: 'play', seat: seat.index, ...stretch }, memberIn(seat))
    }
  }

  /** Sends a member the whole round. It relays first, so that they get no input twice. */
  function show(member: number) {
    relay()
    const message: RoundMessage = {
      type: 'round',
      number: options.number,
      seed,
      timeMs: now(),
      seats: seats.map((seat) => ({ ...players[seat.index]!, ...stretchOf(seat) })),
      epoch: livingSeatOf(member)?.epoch ?? null,
    }
    tell(member, message)
  }

  /** The player's own copy has gone further, so they are shown where the game really ended. */
  function endFromHere(seat: Seat, end = seat.game.end) {
    end()
    seat.epoch = null
    show(memberIn(seat))
  }

  function putOut(seat: Seat, reason: ForfeitReason) {
    forfeits.push({ seat: seat.index, reason })
    endFromHere(seat)
    dispatcher.forfeit(seat.index)
  }

  /** The server plays the game, until its client asks to have it back. */
  function stepIn(seat: Seat) {
    takeOver(seat, now())
    tell(memberIn(seat), { type: 'takenOver' })
  }

  /** A player who is still connected must see how the game ended that the server played for them. */
  function playFor(seat: Seat) {
    playOn(seat, now())
    if (isOver(seat) || now() - seat.takenOverAt > GRACE_MS) endFromHere(seat)
  }

  /** Places go by game time, so nothing is declared until every living game has passed the time in question. */
  function judge() {
    const living = seats.filter((seat) => !isOver(seat))
    const fairlyOut = seats.filter((seat) => isOver(seat) && !dispatcher.forfeits.includes(seat.index))
    const hasOutlasted = (seat: Seat) => fairlyOut.every((other) => timeIn(other) < timeIn(seat))
    const finisher = fairlyOut.filter(metGoal).sort((one, other) => timeIn(one) - timeIn(other))[0]
    const [first] = living
    if (finisher) {
      const isBeaten = (seat: Seat) => timeIn(seat) > timeIn(finisher) || timeIn(seat) === ROUND_LIMIT_MS
      living.filter(isBeaten).forEach((seat) => endFromHere(seat))
    } else if (first && living.length === 1 && hasOutlasted(first)) endFromHere(first, () => crown(first.game))
    else if (living.every((seat) => timeIn(seat) === ROUND_LIMIT_MS)) living.forEach((seat) => endFromHere(seat))
  }

  /** Follows everything that may have changed a game. */
  function settle() {
    if (result) return
    judge()
    relay()
    if (!seats.every(isOver)) return
    const replay = encodeRound({ games, names: players.map(({ name }) => name), dispatcher })
    const { winner, places } = placingsOf(games, dispatcher.forfeits)
    const wins = players.map((player, seat) => player.wins + (seat === winner ? 1 : 0))
    const champion = winner !== null && wins[winner]! >= options.firstTo ? winner : null
    result = { winner, places, wins, champion, forfeits, replay, id: options.id }
    tellAll({ type: 'result', result })
    options.onResult(result)
  }

  const forLivingSeat =
    <Rest extends unknown[]>(work: (seat: Seat, ...rest: Rest) => void) =>
    (member: number, ...rest: Rest) => {
      const seat = livingSeatOf(member)
      if (!seat) return
      work(seat, ...rest)
      settle()
    }

  /** Shows a member the round, and gives them their game to steer from where the server has it. */
  function admit(member: number) {
    const seat = livingSeatOf(member)
    if (seat) {
      takeOver(seat, now())
      playOn(seat, now())
      seat.epoch = options.newEpoch()
    }
    show(member)
    if (result) tell(member, { type: 'result', result })
    else settle()
  }

  return {
    isOver: () => result !== null,
    now,
    admit,
    resume: forLivingSeat((seat) => seat.epoch === null && admit(memberIn(seat))),
    play: forLivingSeat((seat, epoch: number, stretch: Stretch) => {
      const fault = epoch === seat.epoch && playStretch(seat, stretch, now())
      if (fault === 'overdue') {
        stepIn(seat)
        playFor(seat)
      } else if (fault) putOut(seat, fault)
    }),
    away: forLivingSeat((seat) => seat.epoch !== null && takeOver(seat, now())),
    giveUp: forLivingSeat((seat) => endFromHere(seat)),
    forfeit: forLivingSeat(putOut),
    tick() {
      for (const seat of seats) {
        if (isOver(seat)) continue
        if (seat.epoch !== null && isLate(seat, now())) stepIn(seat)
        if (seat.epoch === null) playFor(seat)
      }
      settle()
    },
  }
}
