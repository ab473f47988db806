import { cpus } from 'node:os'
import { args } from '../builds.mjs'
import { besideAnotherBuild } from './beside.mjs'
import { extremes } from './extremes.mjs'
import { heap, scaling, verifying } from './long-games.mjs'
import { matches } from './matches.mjs'
import { besidePeers } from './peers.mjs'
import { searches } from './searches.mjs'

const PARTS = {
  peers: besidePeers,
  placing: () => besidePeers(['place']),
  beside: besideAnotherBuild,
  searches,
  verifying,
  matches,
  scaling,
  heap,
  extremes,
}

const names = args.length ? args : Object.keys(PARTS)
const unknown = names.find((name) => !Object.hasOwn(PARTS, name))
if (unknown) throw new Error(`There is no part "${unknown}". The parts are ${Object.keys(PARTS).join(', ')}.`)

console.log(`Node ${process.version} on ${cpus()[0].model}. Times are medians of CPU time.`)
for (const name of names) PARTS[name]()
