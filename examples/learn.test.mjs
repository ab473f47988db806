import { execFileSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { expect, test } from 'vitest'

test('the learning example goes from no lines to hundreds, and tells of its progress', () => {
  const example = fileURLToPath(new URL('learn.mjs', import.meta.url))
  const output = execFileSync(process.execPath, [example], { encoding: 'utf8' })
  expect(output).toMatch(/^Before learning: 0 lines\n(Generation \d: [\d.]+ lines a game\n){8}/)
  expect(Number(/After learning: (\d+) lines\n$/.exec(output)[1])).toBeGreaterThan(200)
})
