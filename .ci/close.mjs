// Ends a CI run with its count and exit code. The arguments name the steps of `.ci/run` that failed.
import { existsSync, readFileSync } from 'node:fs'
import { closeRun, describeCounts } from '../scripts/reports.mjs'

function countsOf(half) {
  const file = new URL(`../test-results/${half}.json`, import.meta.url)
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : []
}

const counts = closeRun(process.argv.slice(2), { 'npm test': countsOf('quick'), 'npm run test:all': countsOf('slow') })
const failures = counts.filter(({ failed }) => failed)
for (const { name } of failures) console.log(`FAILED ${name}`)
console.log(describeCounts(counts))
process.exitCode = failures.length ? 1 : 0
