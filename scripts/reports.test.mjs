import { expect, test } from 'vitest'
import { closeRun, countStep, describeCounts } from './reports.mjs'

const vitest = (numPassedTests, numFailedTests, testResults = []) => ({
  runner: 'vitest',
  report: { numPassedTests, numFailedTests, numPendingTests: 0, numTodoTests: 0, testResults },
})
const playwright = (stats, errors = []) => ({
  runner: 'playwright',
  report: { stats: { expected: 0, unexpected: 0, flaky: 0, skipped: 0, ...stats }, errors },
})
const failedFile = (...statuses) => ({ status: 'failed', assertionResults: statuses.map((status) => ({ status })) })

test.each([
  ['a passing runner', true, vitest(5, 0), '5 passed, 0 failed'],
  ['a failing test, once', false, vitest(4, 1, [failedFile('failed')]), '4 passed, 1 failed'],
  ['each file that cannot load', false, vitest(4, 0, [failedFile(), failedFile()]), '4 passed, 2 failed'],
  ['a runner that fails after its tests pass', false, vitest(5, 0), '5 passed, 1 failed'],
  ['a runner that leaves no report', true, { runner: 'vitest' }, '0 passed, 1 failed'],
  ['a runner that skips everything', true, playwright({ skipped: 3 }), '0 passed, 1 failed, 3 skipped'],
  ['flaky tests and errors', false, playwright({ expected: 2, unexpected: 1, flaky: 1 }, [{}]), '2 passed, 3 failed'],
  ['a failed step', false, {}, '0 passed, 1 failed'],
  ['no test for a step that succeeds', true, {}, '0 passed, 0 failed'],
])('the closing line counts %s', (_, succeeded, step, line) => {
  expect(describeCounts([countStep({ succeeded, ...step })])).toBe(line)
})

const browser = (failed) => ({ name: 'Browser journeys', passed: 3, failed, skipped: 0 })

test.each([
  ['both commands', [], [browser(0)], '6 passed, 0 failed'],
  ['a step outside the tests', ['Lint'], [browser(0)], '6 passed, 1 failed'],
  ['failed tests, and not their command as well', ['slow'], [browser(2)], '6 passed, 2 failed'],
  ['a command that failed with no failed test', ['slow'], [browser(0)], '6 passed, 1 failed'],
  ['a command that ran no browser', [], [], '3 passed, 1 failed'],
])('the last line of CI counts %s', (_, failedSteps, slow, line) => {
  expect(describeCounts(closeRun(failedSteps, { quick: [browser(0)], slow }))).toBe(line)
})
