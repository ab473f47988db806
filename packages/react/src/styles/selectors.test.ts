// @vitest-environment node
import { readdirSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'

const folder = new URL('..', import.meta.url)

/** The pad holds no well, so nothing changes under it in play. */
const sheets = readdirSync(folder, { recursive: true }).filter((name) => /(?<!keypad)\.css$/.test(name))

test.each(sheets)('%s has no :has() that looks at every depth, which each lock would pay for', (name) => {
  expect(readFileSync(new URL(name, folder), 'utf8').match(/:has\((?![>)]).*/g)).toBeNull()
})
