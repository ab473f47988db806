import { readdirSync, readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { buildSync } from 'esbuild'
import { expect, test } from 'vitest'
import { privateProperties, shortenProperties } from '../build-options.mjs'
import * as bot from './bot/index'
import * as core from './index'
import * as replay from './replay/index'

const here = fileURLToPath(new URL('.', import.meta.url))

async function shortened() {
  const contents = ['.', './bot', './replay'].map((folder) => `export * from '${folder}/index'`).join('\n')
  const options = { stdin: { contents, resolveDir: here }, bundle: true, format: 'esm', write: false }
  const { text } = buildSync({ ...options, ...shortenProperties }).outputFiles[0]
  return import(/* @vite-ignore */ `data:text/javascript,${encodeURIComponent(text)}`)
}

/** All that a user sees of one game. */
function transcript(api, name, options) {
  const game = api.createGame({ rules: api.presets[name](options), seed: name, record: true })
  const seen = [game.rules, api.shapeOf(game.rules, 'T', 1)]
  game.on((event) => seen.push(event))
  game.subscribe(() => seen.push(game.snapshot()))
  for (let piece = 0; piece < 30; piece++) {
    seen.push(api.placements(game))
    for (const action of api.suggest(game)?.actions ?? []) {
      game.advance(action === 'hardDrop' ? 200 : 1)
      game.press(action)
      game.release(action)
    }
    game.advance(400)
  }
  const text = api.encodeReplay(game)
  const playback = api.openReplay(text)
  return [...seen, text, api.restoreGame(text).snapshot(), playback.clears, playback.atPiece(9).snapshot()]
}

test('the build, with its short property names, shows users just what the source does', async () => {
  const built = await shortened()
  for (const name of Object.keys(core.presets)) {
    for (const options of [{}, { lineGravity: 'cascade', pieces: 'pentominoes', garbageRows: 3 }]) {
      expect(transcript(built, name, options)).toEqual(transcript({ ...core, ...bot, ...replay }, name, options))
    }
  }
})

test('no built-in object has a property that the build shortens', () => {
  const types = [Array, String, Number, Object, Function, Error, RegExp, Map, Set, Symbol, Int32Array]
  const owners = [Math, JSON, /./.exec('.'), new Error(), ...types, ...types.map((type) => type.prototype)]
  expect(privateProperties.filter((name) => owners.some((owner) => name in owner))).toEqual([])
})

test('every shortened name is still in use', () => {
  const source = readdirSync(here, { recursive: true })
    .filter((path) => path.endsWith('.ts') && !/test/.test(path))
    .map((path) => readFileSync(here + path, 'utf8'))
    .join()
  expect(privateProperties.filter((name) => !new RegExp(`\\b${name}\\??:`).test(source))).toEqual([])
})
