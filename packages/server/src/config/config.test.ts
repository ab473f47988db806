import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { presets } from '@blocks/core'
import { expect, it, onTestFinished } from 'vitest'
import { makeFolder, removeFolder } from '../testing/processes.mjs'
import { readEnvironment } from './environment'
import { readConfig } from './file'

function read(content) {
  const folder = makeFolder('config')
  onTestFinished(() => removeFolder(folder))
  writeFileSync(join(folder, 'blocks.json'), typeof content === 'string' ? content : JSON.stringify(content))
  return readConfig(join(folder, 'blocks.json'))
}

it('has a daily Ultra and seven boards for all time without a file', () => {
  const { boards, guests, origins } = readConfig()
  expect([...boards.keys()]).toEqual([
    'daily',
    'handheld',
    'rush',
    'classic',
    'survival',
    'marathon',
    'sprint',
    'ultra',
  ])
  expect(boards.get('daily')).toMatchObject({ rules: presets.ultra(), period: 'day', timeZone: 'UTC', attempts: null })
  expect([guests, origins]).toEqual([true, undefined])
})

it('reads a file as Windows writes it, and origins as people copy them', () => {
  const config = read('\ufeff{\r\n"origins": ["https://Example.com/"],\r\n"boards": { "a": { "mode": "Sprint" } }\r\n}')
  expect(config.origins).toEqual(['https://example.com'])
  expect(config.boards.get('a')).toMatchObject({ mode: 'sprint', period: 'all' })
})

const lunch = (board) => ({ boards: { lunch: board } })
it.each([
  ['{ "guests": true, }', /blocks\.json cannot be read as JSON/],
  [{ guest: false }, /"guest"/],
  [{ guests: 'no' }, /guests: /],
  [{ origins: ['example.com'] }, /origins\.0: must be an origin/],
  [{ origins: ['https://example.com', 'https://*.example.com'] }, /origins\.1: cannot have a \*/],
  [{ proxies: ['nginx'] }, /proxies\.0: must be an address/],
  [{ boards: { 'a b': { mode: 'ultra' } } }, /boards\.a b: a name must be/],
  [lunch({}), /boards\.lunch\.mode: a board needs either/],
  [lunch({ mode: 'chess' }), /boards\.lunch\.mode: .*"sprint"/],
  [lunch({ mode: 'ultra', options: { width: 99 } }), /boards\.lunch\.options: options\.width must be/],
  [lunch({ rules: { width: 10 } }), /boards\.lunch\.rules: rules\.\w+ must be/],
  [lunch({ mode: 'ultra', period: 'year' }), /boards\.lunch\.period/],
  [lunch({ mode: 'ultra', starts: '1.3.2027' }), /boards\.lunch\.starts: must be a day/],
  [lunch({ mode: 'ultra', ends: '2027-02-30' }), /boards\.lunch\.ends: must be a day/],
  [lunch({ mode: 'ultra', starts: '2027-03-02', ends: '2027-03-01' }), /boards\.lunch\.ends: must not be before/],
  [lunch({ mode: 'ultra', contact: { label: 'Email' } }), /boards\.lunch\.contact\.consent/],
  [lunch({ mode: 'sprint', rewards: [{ score: 5, text: 'A' }] }), /rewards\.0\.timeMs: this board ranks by timeMs/],
  [lunch({ mode: 'ultra', options: { goalScore: 500 }, rewards: [{ score: 5, text: 'A' }] }), /ranks by timeMs/],
  [lunch({ mode: 'ultra', rewards: [5, 5].map((score) => ({ score, text: 'A' })) }), /rewards\.1\.score: another/],
  [lunch({ mode: 'ultra', rewards: [5, 6].map((score) => ({ score, text: 'A', codes: ['A1'] })) }), /"A1" is also/],
  [lunch({ mode: 'ultra', timeZone: 'Mars/Olympus' }), /boards\.lunch\.timeZone/],
  [lunch({ mode: 'ultra', attempts: 0 }), /boards\.lunch\.attempts/],
])('refuses %j, and names the field', (content, cause) => {
  expect(() => read(content)).toThrow(cause)
})

it('takes an empty variable for none, and names a wrong one', () => {
  expect(readEnvironment({ PORT: '', DATABASE_URL: ' ' })).toMatchObject({ HOST: '127.0.0.1', PORT: 8080 })
  expect(() => readEnvironment({ PORT: 'http' })).toThrow(/^PORT: /)
  expect(() => readEnvironment({ DATABASE_URL: 'mysql://127.0.0.1' })).toThrow(/^DATABASE_URL: must start/)
  expect(() => readEnvironment({ BLOCKS_PROXY: 'true' })).toThrow(/^BLOCKS_PROXY: must be a number/)
  const hook = { BLOCKS_WEBHOOK_URL: 'http://127.0.0.1/hook' }
  for (const BLOCKS_WEBHOOK_SECRET of ['', 'not base64!']) {
    expect(() => readEnvironment({ ...hook, BLOCKS_WEBHOOK_SECRET })).toThrow(/^BLOCKS_WEBHOOK_SECRET: .*base64/)
  }
})
