import { lively } from '../../match/testing/matches'
import { createNetwork } from './network'

/** Nothing falls, so a game lasts until the test ends it. */
export const still = { ...lively(), gravityMs: null }

/** A network, and so many people in its room. */
export function room(count, options, personOptions = []) {
  const network = createNetwork({ rules: still, ...options })
  const people = Array.from({ length: count }, (_, index) => network.addPerson(`key ${index}`, personOptions[index]))
  network.run(100)
  return [network, ...people]
}

export const membersOf = (person, field) => person.view().room.members.map((member) => member[field])

/** Plays a round that the first of these players wins. The last of them is the first to go out. */
export function playRound(network, players) {
  network.begin(players)
  for (const loser of players.slice(1).reverse()) {
    network.run(100)
    loser.game().end()
  }
  return network.finish()
}
