// What each tag of `blocks.js` may fetch before it is drawn, from the bundler's own list of what is in each file.
import { beforeAll, expect, test } from 'vitest'
import { bundleFolder } from '../../packages/embed/build/split.mjs'

let folder
beforeAll(async () => void (folder = await bundleFolder()), 120_000)

/** What is in these files of the folder, and is none of what is allowed. Another's package goes by its name. */
function beyond(allowed, names) {
  const sources = folder.files.filter(({ name }) => names.includes(name)).flatMap(({ sources }) => sources)
  const nameOf = (path) =>
    /.*node_modules\/([^/]+)/.exec(path)?.[1] ??
    /packages\/(\w+)\/src\/([^.]*)/.exec(path)?.slice(1).join('/') ??
    /^late:.*/.exec(path)?.[0]
  const found = sources.flatMap((path) => nameOf(path.replaceAll('\\', '/')) ?? [])
  expect(found.length).toBeGreaterThan(5)
  return [...new Set(found)].filter((name) => !allowed.some((pattern) => pattern.test(name))).sort()
}

const SEAT = [
  /^(preact|zustand)$/,
  /^embed\/element\//,
  /^core\/(game\/|rules\/|replay\/(?!open|verify)|[\w-]+$)/,
  /^react\/(base|config|runtime|input|parts|words\/en)\//,
  /^react\/storage\/(?!backup|unpack)/,
  /^react\/(hooks|provider|words\/(index|play)|games\/(feature|in-play|parse-setup))$/,
  /^react\/screens\/(dialog|dialogs|ending-on-demand|frame|own-layout|screens|seat-layout)$/,
  /^react\/features\/(training\/(figures|words\/entry)|share\/(index|words\/entry))$/,
]

test('the loader holds only itself, and the room that each tag takes', () => {
  expect(beyond([/^embed\/loader\//, /\/room$/, /^embed\/element\/(face|sheets|shell)$/], ['blocks.js'])).toEqual([])
})

test('a game comes with no puzzle, bot, board, sound, effect, form or result', () => {
  const own = [
    /^embed\/game\//,
    /^react\/games\/(assemble-game|on-demand|whole-game)$/,
    // The buttons that lead to the rest.
    /^react\/features\/(bot\/(hints|thinking)|leaderboard\/props|training\/(index|lazy))$/,
  ]
  expect(beyond([...SEAT, ...own], folder.firstLoads['blocks-game'])).toEqual([])
})

test('a match comes with the bot, and with nothing of online play or of a puzzle', () => {
  const own = [
    /^(embed|core|react)\/match\//,
    /^core\/(bot|reach)\//,
    /^react\/games\/(blocks-match|local-match|match-provider|online-match)$/,
    // A link can hold a round to watch.
    /^(react\/replay\/(faults|words)|core\/replay\/open$|core\/statistics\/|late:(forms|result|viewer)-styles$)/,
    /^react\/(features\/(online\/props|share\/round)|screens\/fields)$/,
  ]
  expect(beyond([...SEAT, ...own], folder.firstLoads['blocks-match'])).toEqual([])
})

test('a still diagram comes with no game and no Preact', () => {
  const own = [
    /^embed\/(board|element)\//,
    /^core\/(picture\/|[\w-]+$)/,
    /^react\/(base\/(check|labels|language)|config\/themes|features\/diagram\/(?!lesson))/,
  ]
  expect(beyond(own, folder.firstLoads['blocks-board'])).toEqual([])
})
