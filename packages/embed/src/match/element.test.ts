import { verifyMatch, versusRules } from '@blocks/core/match'
import { de } from '@blocks/react/labels/de'
import { expect, test } from 'vitest'
import { openPage, readScript, script } from '../testing/page'

const MATCH = script('blocks-match.js')
const tag = (attributes = '') => `<blocks-match ${attributes}></blocks-match>`

test('attributes and properties set the match up, and a change shows at once in `match`', async () => {
  const { element, find, complaints } = await openPage(
    MATCH + tag(`opponent=" Local " first-to="3" width="8" half-turns="false" names='["Ann", "Bo"]'`),
  )
  expect(element.match.rules).toEqual(versusRules({ width: 8, halfTurns: false }))
  expect([element.firstTo, element.names, element.match.names]).toEqual([3, ['Ann', 'Bo'], ['Ann', 'Bo']])
  expect(find('[data-part=match]').dataset.status).toBe('ready')
  element.width = 6
  expect([element.match.rules.width, element.game.rules.width, complaints]).toEqual([6, 6, []])
})

test('the end of a round is told, with a replay that verifies', async () => {
  const { element, window, settle } = await openPage(MATCH + tag('opponent="local" seed="tuesday"'))
  const heard = []
  window.document.addEventListener('blocks:matchover', ({ detail }) => heard.push(detail))
  element.match.start()
  for (let drops = 0; drops < 40 && !heard.length; drops++) element.game.act('hardDrop')
  element.match.advance(1)
  await settle()
  expect(heard).toEqual([{ winner: 1, places: [2, 1], champion: null, replay: expect.any(String) }])
  expect(verifyMatch(heard[0].replay, { rules: versusRules() }).winner).toBe(1)
  element.restart()
  expect(element.game.snapshot().pieces).toBe(0)
})

test.each([
  ['opponent="nobody"', /"opponent".*bot, local/],
  ['level="11"', /"level".*1 to 10/],
  ['first-to="two"', /"first-to".*1 to 15/],
  ['names="Ann, Bo"', /"names".*JSON/],
  [`names='"Ann"'`, /"names".*list of texts/],
  ['width="99"', /"width".*4 to 24/],
])('%s gives one error with the valid values, and the default match', async (attribute, error) => {
  const { element, complaints } = await openPage(MATCH + tag(attribute))
  expect(element.match.rules).toEqual(versusRules())
  expect(complaints).toEqual([expect.stringMatching(error)])
})

test('both scripts can be on one page, and share a language', async () => {
  const scripts = MATCH + script('blocks-lang-de.js') + script('blocks-game.js')
  const { window, find, complaints } = await openPage(`${scripts}<p lang="de">${tag()}<blocks-game></blocks-game></p>`)
  const { shadowRoot } = window.document.querySelector('blocks-game')
  const languages = [find('[data-part=match]').lang, shadowRoot.querySelector('[data-part=game]').lang]
  expect([languages, complaints]).toEqual([[de.locale, de.locale], []])
})

test('blocks-game.js has neither the code nor the styles of a match', () => {
  for (const mark of ['.blocks-nameplate{', 'MatchProvider']) {
    expect([readScript('blocks-match.js').includes(mark), readScript('blocks-game.js').includes(mark)], mark).toEqual([
      true,
      false,
    ])
  }
})

test('each seat is told of under names that a listener for a solo game does not hear', async () => {
  const listener = `<script>
    window.heard = []
    for (const name of ['update', 'lock', 'seatupdate', 'seatevent']) {
      addEventListener('blocks:' + name, ({ detail }) => heard.push([name, detail.seat, detail.cause ?? detail.type]))
    }
  </script>`
  const { element, window } = await openPage(MATCH + tag('opponent="local"') + listener)
  expect(window.heard.splice(0)).toEqual([0, 1].map((seat) => ['seatupdate', seat, 'new']))
  element.match.start()
  element.game.act('hardDrop')
  expect(window.heard).toContainEqual(['seatevent', 0, 'lock'])
  expect(window.heard.filter(([name]) => !name.startsWith('seat'))).toEqual([])
  expect([element.store.getState().snapshot.pieces, element.request('pause')]).toEqual([1, true])
  expect(element.store.getState().snapshot.status).toBe('paused')
})
