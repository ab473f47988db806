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
