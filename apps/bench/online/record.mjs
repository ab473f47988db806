import { importBundled } from '../import-bundled.mjs'
import { SEED } from './stand-ins/seed.mjs'

const source = (folder) => `../../packages/core/src/${folder}/index.ts`
const { createReferee, createRoomClient, suggest, versusRules, PROTOCOL_VERSION } = await importBundled(
  ...['online', 'bot', 'match'].map(source),
)
export { PROTOCOL_VERSION }

const STEP_MS = 10
const PIECE_MS = [580, 640]

/** The keys for the bot's next piece, each going down and up at a person's pace. */
function tapsFor(game, pieceMs) {
  const actions = suggest(game)?.actions ?? []
  const calls = actions.flatMap((action) => [() => game.press(action), () => game.release(action)])
  return calls.map((call) => ({ call, waitMs: pieceMs / calls.length }))
}

/**
 * Plays one duel on a real referee, for `lengthMs` at most. For each seat it gives the messages of the game, each with
 * its time in the round, the number of attacks that came before it, and the number that there were after it.
 */
export function recordDuel(lengthMs) {
  let clock = 0
  let attacks = 0
  let result = null
  const referee = createReferee({
    name: 'recording',
    isQuick: false,
    firstTo: 1,
    rules: versusRules(),
    now: () => clock,
    randomId: () => 'id',
    drawSeed: () => SEED,
    readName: () => null,
    onResult: (ended) => (result = ended),
  })
  const players = PIECE_MS.map((pieceMs, seat) => {
    const player = { pieceMs, inbox: [], script: [], taps: [], tapAt: 0 }
    const connection = {
      send(message) {
        if (message.type === 'attack' && seat === 0) attacks++
        player.inbox.push(message)
      },
    }
    player.client = createRoomClient({
      now: () => clock,
      send(message) {
        const before = attacks
        referee.hear(connection, message)
        if (message.type === 'play') player.script.push({ message, before, after: attacks })
      },
    })
    referee.join(connection, { key: `key ${seat}` })
    return player
  })
  for (const { client } of players) client.setReady(true)

  for (; !result; clock += STEP_MS) {
    for (const player of players) {
      player.inbox.splice(0).forEach(player.client.hear)
      player.client.tick()
      const { status, round } = player.client.snapshot()
      if (status !== 'playing' || clock < player.tapAt) continue
      const game = round.games[round.seat]
      if (round.seat === 1 && game.snapshot().timeMs >= lengthMs) game.end()
      if (!player.taps.length) player.taps = tapsFor(game, player.pieceMs)
      const tap = player.taps.shift()
      tap?.call()
      player.tapAt = clock + (tap?.waitMs ?? 0)
    }
    referee.tick()
  }
  return { scripts: players.map(({ script }) => script), attacks, result }
}
