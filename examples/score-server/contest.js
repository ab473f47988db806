import { randomBytes } from 'node:crypto'
import { BlocksError, normalizeSeed, presets } from '@blocks/core'
import { verifyReplay } from '@blocks/core/replay'
import { Refusal } from './refusal.js'

const RULES = presets.ultra()
const TABLE_SIZE = 10
const MAX_NAME_LENGTH = 24
/** Only this many of the latest seeds are remembered, which bounds memory. */
const MAX_SEEDS = 100_000
/** The longest emoji are 15 code units. Counting is slow, so a longer text is refused before that. */
const MAX_NAME_UNITS = MAX_NAME_LENGTH * 16

/** As a person counts them: an emoji is one. */
const countCharacters = (text) => [...new Intl.Segmenter().segment(text)].length

function readName(given = '') {
  const name = typeof given === 'string' ? given.trim().replace(/\s+/g, ' ') : null
  if (name === null || name.length > MAX_NAME_UNITS || countCharacters(name) > MAX_NAME_LENGTH) {
    throw new Refusal(400, `name must be text of up to ${MAX_NAME_LENGTH} characters.`)
  }
  return name || 'Anonymous'
}

/** The seeds that were handed out, and the best scores made with them. It all lives in memory. */
export function createContest() {
  /** For each seed, whether it has its score. */
  const seeds = new Map()
  const table = []

  function newSeed() {
    const seed = randomBytes(12).toString('hex')
    seeds.set(seed, false)
    if (seeds.size > MAX_SEEDS) seeds.delete(seeds.keys().next().value)
    return seed
  }

  function verify(seed, replay) {
    const scored = seeds.get(normalizeSeed(seed))
    if (scored === undefined) throw new Refusal(403, 'That seed was not handed out here, or has expired.')
    // One game has many texts, as an idle key press makes a new one. So it is the seed that counts once.
    if (scored) throw new Refusal(409, 'That seed already has its score.')
    return verifyReplay(replay, { rules: RULES, seed })
  }

  /** Takes a finished game. Its score is the one that the replay gives, whatever else was sent. */
  function enter({ name: givenName, seed, replay }) {
    const name = readName(givenName)
    let snapshot
    try {
      snapshot = verify(seed, replay)
    } catch (error) {
      throw error instanceof BlocksError ? new Refusal(422, error.message) : error
    }
    if (snapshot.status !== 'over') throw new Refusal(422, 'The game is not over yet.')
    if (snapshot.timeMs === 0) throw new Refusal(422, 'The game lasted 0 ms.')
    seeds.set(normalizeSeed(seed), true)

    const entry = { name, score: snapshot.score, lines: snapshot.lines }
    table.push(entry)
    table.sort((a, b) => b.score - a.score).splice(TABLE_SIZE)
    return { ...entry, rank: table.indexOf(entry) + 1 || null }
  }

  return { newSeed, enter, best: () => table }
}
