/** What a runner's own JSON report counts. A file that fails before its first test counts as one failure. */
const readers = {
  vitest: (report) => ({
    passed: report.numPassedTests,
    failed:
      report.numFailedTests +
      report.testResults.filter(
        ({ status, assertionResults }) =>
          status === 'failed' && !assertionResults.some((test) => test.status === 'failed'),
      ).length,
    skipped: report.numPendingTests + report.numTodoTests,
  }),
  playwright: ({ stats, errors }) => ({
    passed: stats.expected,
    failed: stats.unexpected + stats.flaky + errors.length,
    skipped: stats.skipped,
  }),
}

/**
 * The count for one step. A step with no runner counts only if it fails. A runner that crashed, left no report or ran
 * no test has failed, whatever else it says.
 */
export function countStep({ succeeded, runner, report }) {
  const count = report ? readers[runner](report) : { passed: 0, failed: 0, skipped: 0 }
  const isSound = succeeded && (!runner || count.passed > 0)
  return { ...count, failed: Math.max(count.failed, isSound ? 0 : 1) }
}

export function describeCounts(counts) {
  const sum = (field) => counts.reduce((total, count) => total + count[field], 0)
  return `${sum('passed')} passed, ${sum('failed')} failed${sum('skipped') ? `, ${sum('skipped')} skipped` : ''}`
}

/**
 * The counts of a whole CI run. `failedSteps` names its steps that failed, and `commands` has the counts that each test
 * command left. A command's failure counts once: through its own counts if they show it, and as one failure if not.
 */
export function closeRun(failedSteps, commands) {
  const isExplained = (name) => commands[name]?.some(({ failed }) => failed)
  const ranBrowser = (name) => commands[name].some((count) => /browser/i.test(count.name))
  const failures = [
    ...failedSteps.filter((name) => !isExplained(name)),
    ...Object.keys(commands).flatMap((name) => (ranBrowser(name) ? [] : `${name} ran no browser tests`)),
  ]
  return [...Object.values(commands).flat(), ...failures.map((name) => ({ name, passed: 0, failed: 1, skipped: 0 }))]
}
