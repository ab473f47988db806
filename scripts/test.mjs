// Runs the halves of the tests that its arguments name: `quick`, `slow` or both. Every step runs, so one run shows
// every failure.
import { spawnSync } from 'node:child_process'
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { chromiumPath } from '../apps/e2e/support/chromium.mjs'
import { countStep, describeCounts } from './reports.mjs'
import { root } from './workspace.mjs'

const NO_BROWSER = `
The browser tests did not run: no Chromium or Chrome was found.
Install one (on Debian: sudo apt-get install chromium; elsewhere: Google Chrome),
or set BLOCKS_CHROMIUM to the path of one, and run the tests again.`

const results = join(root, 'test-results')
const reportFile = join(results, 'report.json')
const vitestReport = `--reporter=default --reporter=json --outputFile.json="${reportFile}"`

const vitest = (name, command) => ({ name, command: `${command} ${vitestReport}`, runner: 'vitest' })
const playwright = (name, project) => ({
  name,
  command: `pnpm e2e --project=${project} --output=test-results/${project} --reporter=list,json`,
  runner: 'playwright',
  needsBrowser: true,
})

const STEPS = {
  quick: [
    { name: 'Build', command: 'pnpm build --continue' },
    vitest('Unit tests', 'pnpm unit'),
    { name: 'Size budgets', command: 'pnpm size' },
    playwright('Browser journeys', 'quick'),
  ],
  slow: [
    // The server's tests run again, on PostgreSQL and Redis.
    vitest('Slow unit tests', 'pnpm unit .slow.test. packages/server'),
    vitest('React 18', 'pnpm unit:react-18'),
    { name: 'publint and attw', command: 'node scripts/lint-packs.mjs' },
    { name: 'Storybook', command: 'pnpm storybook:build', needsBrowser: true },
    { name: 'The site', command: 'pnpm site:assemble', needsBrowser: true },
    playwright('Slow browser tests', 'slow'),
  ],
}

function readReport() {
  try {
    return JSON.parse(readFileSync(reportFile, 'utf8'))
  } catch {
    return undefined
  }
}

function run({ name, command, runner }, half) {
  console.log(`\n== ${name}`)
  rmSync(reportFile, { force: true })
  const env = { ...process.env, BLOCKS_HALF: half, PLAYWRIGHT_JSON_OUTPUT_FILE: reportFile }
  const startedAt = Date.now()
  const { status, signal } = spawnSync(command, { cwd: root, env, shell: true, stdio: 'inherit' })
  if (signal === 'SIGINT') process.exit(130)
  const seconds = Math.round((Date.now() - startedAt) / 1000)
  return { name, seconds, ...countStep({ succeeded: status === 0, runner, report: runner && readReport() }) }
}

// `.ci/run` has just run the quick half, through `npm test`, and says so.
const halves = process.argv.slice(2).filter((half) => half !== process.env.BLOCKS_TESTED)

mkdirSync(results, { recursive: true })
const counts = halves.flatMap((half) => {
  const ofHalf = STEPS[half].filter(({ needsBrowser }) => chromiumPath || !needsBrowser).map((step) => run(step, half))
  writeFileSync(join(results, `${half}.json`), JSON.stringify(ofHalf))
  return ofHalf
})

console.log('\n== Summary')
for (const count of counts) {
  const tests = count.passed ? ` (${describeCounts([count])})` : ''
  console.log(`${count.failed ? 'FAILED' : 'ok    '} ${count.name}${tests} in ${count.seconds} s`)
}
if (!chromiumPath) console.log(NO_BROWSER)
console.log(`\n${describeCounts(counts)}`)

process.exitCode = counts.some(({ failed }) => failed) ? 1 : 0
