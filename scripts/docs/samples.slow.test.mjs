// The `html`, `vue` and `svelte` samples need a browser, and are in apps/e2e/tests/docs*.spec.mjs.
import { execFile } from 'node:child_process'
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { presets } from '@blocks/core'
import { transform } from 'esbuild'
import ts from 'typescript'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { readManifests, variablesIn } from '../api/list.mjs'
import { ALL_PACKAGES, root } from '../workspace.mjs'
import released from '../api/fixtures/samples-96a8712.json'
import { samplesIn } from './pages.mjs'
import { unmetClaims } from './printed.mjs'

let outer, folder

// Samples find the built packages, and behind them the workspace's tools.
beforeAll(() => {
  outer = mkdtempSync(join(tmpdir(), 'blocks-samples-'))
  folder = join(outer, 'samples')
  mkdirSync(folder)
  symlinkSync(join(root, 'node_modules'), join(outer, 'node_modules'), 'junction')
  mkdirSync(join(folder, 'node_modules/@blocks'), { recursive: true })
  for (const name of ALL_PACKAGES) {
    symlinkSync(join(root, 'packages', name), join(folder, 'node_modules/@blocks', name), 'junction')
  }
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }')
})
afterAll(() => rmSync(outer, { recursive: true }))

/** Released samples that no longer hold, on purpose. Each has its upgrade step in the changelog. */
const OUTDATED = [
  // It shows that a gravity of 0 is refused, which now means instant gravity.
  'docs/custom-modes.md:39',
]

/** A program that follows the last release's manual must keep working, so its samples are checked beside today's. */
const withReleased = (...languages) => [
  ...samplesIn(...languages),
  ...released
    .filter(({ language, place }) => languages.includes(language) && !OUTDATED.includes(place))
    .map((sample) => ({ ...sample, place: `96a8712 ${sample.place}` })),
]

const each = (...languages) => test.each(withReleased(...languages).map((sample) => [sample.place, sample]))

function write({ place, language, code }) {
  const file = join(folder, `${place.replace(/\W/g, '-')}.${language}`)
  writeFileSync(file, code)
  return file
}

test('every sample is in a language that is checked, or is a command or a picture', () => {
  const known = ['ts', 'tsx', 'js', 'html', 'vue', 'svelte', 'css', 'json', 'sh', 'text']
  expect(samplesIn().filter(({ language }) => !known.includes(language))).toEqual([])
})

describe('is strictly typed:', () => {
  const wrong = { place: 'wrong', language: 'ts', code: `import { presets } from '@blocks/core'\npresets.chess()` }
  const files = new Map()
  let program

  beforeAll(() => {
    for (const sample of [wrong, ...withReleased('ts', 'tsx')]) files.set(sample.place, write(sample))
    const { options } = ts.convertCompilerOptionsFromJson(
      {
        strict: true,
        target: 'es2022',
        module: 'preserve',
        moduleDetection: 'force',
        jsx: 'react-jsx',
        types: ['vite/client', 'node'],
      },
      folder,
    )
    program = ts.createProgram([...files.values()], options)
  })

  function errorsIn(place) {
    const file = program.getSourceFile(files.get(place))
    const errors = [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)]
    return errors.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n'))
  }

  test('not a wrong sample', () =>
    expect(errorsIn('wrong')).toEqual([expect.stringContaining("'chess' does not exist")]))

  each('ts', 'tsx')('%s', (place) => expect(errorsIn(place)).toEqual([]))
})

async function expectToRun(sample) {
  const options = { cwd: folder, timeout: 150_000 }
  const { stdout, stderr } = await promisify(execFile)(process.execPath, [write(sample)], options)
  expect(stderr).toBe('')
  expect(unmetClaims(sample.code, stdout), `It printed:\n${stdout}`).toEqual([])
}

each('js')('runs in Node: %s', async (_, sample) => {
  await expectToRun(sample)
})

test.each(Object.keys(presets))("the manual's loop for the bot plays %s", async (mode) => {
  const loop = samplesIn('js').find(({ place, code }) => place.startsWith('docs/bot.md') && code.includes('handheld()'))
  await expectToRun({ ...loop, place: `loop-${mode}`, code: loop.code.replace('handheld()', `${mode}()`) })
})

each('json')('is JSON: %s', (_, { code }) => expect(() => JSON.parse(code)).not.toThrow())

each('css')('is CSS: %s', async (_, { code }) => {
  expect((await transform(code, { loader: 'css' })).warnings).toEqual([])
})

test('samples name only variables and parts that exist', () => {
  const parts = readManifests().flatMap(({ cssParts }) => cssParts.map(({ name }) => name))
  const known = [...variablesIn('react', 'dist/styles.css'), ...parts]
  const unknown = samplesIn('css', 'html', 'tsx').flatMap(({ place, code }) =>
    (code.match(/--blocks-[\w-]+|(?<=::part\()[^)]+/g) ?? [])
      .flatMap((names) => names.split(' '))
      .filter((name) => !known.includes(name))
      .map((name) => `${place} ${name}`),
  )
  expect(unknown).toEqual([])
})

test('no command installs one of the packages by its name, which a stranger owns', () => {
  const byName = /\b(npm|pnpm|yarn|bun) (install|i|add)\b.* (@blocks\/|blocks(\s|@|$))/m
  expect(samplesIn('sh').filter(({ code }) => byName.test(code))).toEqual([])
})
