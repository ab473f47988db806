// Ends a CI run with its count and exit code. The arguments name the steps of `.ci/run` that failed.
import { existsSync, readFileSync } from 'node:fs'
import { describeCounts } from '../scripts/reports.mjs'

const file = new URL('../test-results/counts.json', import.meta.url)
const counts = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {}
const failedInside = Object.keys(counts).filter((name) => counts[name].failed)

// The failure of `npm test` is already counted if it got as far as saying which of its steps failed.
const failedOutside = process.argv.slice(2).filter((name) => name !== 'npm test' || !failedInside.length)
if (!counts['Browser tests']) failedOutside.push('The browser tests did not run')

const failures = [...failedOutside, ...failedInside]
for (const name of failures) console.log(`FAILED ${name}`)
console.log(describeCounts([...Object.values(counts), { passed: 0, failed: failedOutside.length, skipped: 0 }]))
process.exitCode = failures.length ? 1 : 0
