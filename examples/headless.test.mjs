import { execFileSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { expect, test } from 'vitest'

const example = fileURLToPath(new URL('headless.mjs', import.meta.url))
const run = (...args) => execFileSync(process.execPath, [example, ...args], { encoding: 'utf8' })

test('the headless example finishes a Marathon on the built package, the same way for the same seed', () => {
  const output = run('tuesday')
  expect(output).toMatch(/^Level 15 after \d+ pieces\nSeed tuesday: finished with 15[0-3] lines, \d+ quads/m)
  expect(run('tuesday')).toBe(output)
})
