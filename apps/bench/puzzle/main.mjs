// Times the built solver on perfect clears. Every queue is solved on its own, with nothing kept from the last.
// With arguments, it counts for another stack: `pnpm puzzle "GGG....GGG GGG....GGG" 3`.
import { solve } from '@blocks/core/puzzle'
import { figure, heading, line, verdict } from '../report.mjs'

const TARGET_MS = 5
const BUDGET = 2_000_000

/** Every order of so many different pieces. */
function queuesOf(length, letters = 'IJLOSTZ') {
  if (!length) return ['']
  return [...letters].flatMap((first) => queuesOf(length - 1, letters.replace(first, '')).map((rest) => first + rest))
}

function survey(picture, queues) {
  const board = picture.trim().replace(/\s+/g, '\n')
  const counts = { solved: 0, impossible: 0, unknown: 0 }
  let mostNodes = 0
  const before = process.cpuUsage()
  for (const queue of queues) {
    const { status, nodes } = solve({ board, queue, goal: { perfect: true } }, { nodes: BUDGET })
    counts[status]++
    mostNodes = Math.max(mostNodes, nodes)
  }
  const { user, system } = process.cpuUsage(before)
  heading(`${picture}, ${queues.length} queues of ${queues[0].length}`)
  line('solved', `${counts.solved}, and ${counts.impossible} impossible`)
  line('only by spending kicks', String(counts.unknown))
  verdict('most positions tried', mostNodes.toLocaleString('en'), mostNodes < BUDGET)
  return (user + system) / 1000 / queues.length
}

const [picture = 'G......... G...G..... GGGGGGG... GGGGGG....', length = 7] = process.argv.slice(2)
const ms = survey(picture, queuesOf(Number(length)))
verdict('CPU time a queue', `${figure(ms)} ms, target ${TARGET_MS} ms`, ms <= TARGET_MS)
