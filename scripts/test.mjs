// What `npm test` runs, once the dependencies are installed. Every step runs, so one run shows every failure.
import { spawnSync } from 'node:child_process'
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { chromiumPath } from '../apps/e2e/support/chromium.mjs'
import { countStep, describeCounts } from './reports.mjs'
import { root } from './workspace.mjs'

const NO_BROWSER = `
The browser tests did not run: no Chromium or Chrome was found.
Install one (on Debian: sudo apt-get install chromium; elsewhere: Google Chrome),
or set BLOCKS_CHROMIUM to the path of one, and run npm test again.`

const results = join(root, 'test-results')
const reportFile = join(results, 'report.json')
const vitestReport = `--reporter=default --reporter=json --outputFile.json="${reportFile}"`
const counts = {}

function readReport() {
  try {
    return JSON.parse(readFileSync(reportFile, 'utf8'))
  } catch {
    return undefined
  }
}

function step(name, command, runner) {
  console.log(`\n== ${name}`)
  rmSync(reportFile, { force: true })
  const env = { ...process.env, PLAYWRIGHT_JSON_OUTPUT_FILE: reportFile }
  const { status, signal } = spawnSync(command, { cwd: root, env, shell: true, stdio: 'inherit' })
  if (signal === 'SIGINT') process.exit(130)
  counts[name] = countStep({ succeeded: status === 0, runner, report: runner && readReport() })
}

rmSync(results, { recursive: true, force: true })
mkdirSync(results)

step('Build', 'pnpm build --continue')
step('Unit tests', `pnpm unit ${vitestReport}`, 'vitest')
step('React 18', `pnpm unit:react-18 ${vitestReport}`, 'vitest')
step('Size budgets', 'pnpm size')
step('publint and attw', 'node scripts/lint-packs.mjs')
if (chromiumPath) {
  step('Storybook', 'pnpm storybook:build')
  step('Browser tests', 'pnpm e2e --reporter=list,json', 'playwright')
}

console.log('\n== Summary')
for (const [name, count] of Object.entries(counts)) {
  console.log(`${count.failed ? 'FAILED' : 'ok    '} ${name}${count.passed ? ` (${describeCounts([count])})` : ''}`)
}
if (!chromiumPath) console.log(NO_BROWSER)
console.log(`\n${describeCounts(Object.values(counts))}`)

writeFileSync(join(results, 'counts.json'), JSON.stringify(counts))
process.exitCode = Object.values(counts).some(({ failed }) => failed) ? 1 : 0
