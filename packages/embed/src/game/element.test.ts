// These run the built scripts in jsdom, as a host's own tests would. The browser tests do the rest.
import { presets } from '@blocks/core'
import { de } from '@blocks/react/labels/de'
import { zhCN } from '@blocks/react/labels/zh-CN'
import { describe, expect, test } from 'vitest'
import { openPage, readScript, script } from '../testing/page'

const WIDGET = script('blocks-game.js')
const GERMAN = script('blocks-lang-de.js')
const tag = (attributes = '') => `<blocks-game ${attributes}></blocks-game>`

test('a host’s tests can render it in jsdom, and play it', async () => {
  const { element, settle, find, complaints } = await openPage(WIDGET + tag('mode="marathon" queue="T"'))
  element.game.act('hardDrop')
  await settle()
  expect(find('[data-stat=score]').textContent).toBe(String(element.game.snapshot().score))
  expect([element.game.snapshot().pieces, complaints]).toEqual([1, []])
})

test.each(['blocks-game.js', 'blocks-lang-ja.js'])('%s is ASCII, and so suits a page of any encoding', (name) => {
  expect(readScript(name).match(/[\u0080-\uffff]/g)).toBeNull()
})

test('the notices and the script’s first line credit what is inside it', () => {
  const [banner] = readScript('blocks-game.js').split('\n')
  expect(banner).toMatch(/preact, MIT, Copyright.*zustand, MIT, Copyright/)
  expect(readScript('THIRD-PARTY-NOTICES.txt')).toMatch(
    /^preact \d[^]+?Permission is[^]+^zustand \d[^]+?Permission is/m,
  )
})

describe('a property', () => {
  test('means the same as its attribute, and each follows the other', async () => {
    const { element } = await openPage(WIDGET + tag('mode="marathon" start-level="4" endless'))
    expect([element.mode, element.startLevel, element.endless, element.width]).toEqual(['marathon', 4, true, undefined])
    Object.assign(element, { width: 8, hold: false, lineGravity: 'cascade', seed: 42, endless: undefined })
    expect(element.game.rules).toEqual(
      presets.marathon({ width: 8, hold: false, lineGravity: 'cascade', startLevel: 4 }),
    )
    expect(element.game.snapshot().seed).toBe('42')
    expect(['width', 'hold', 'endless'].map((name) => element.getAttribute(name))).toEqual(['8', 'false', null])
    element.setAttribute('hold', '')
    expect(element.hold).toBe(true)
  })

  test('may be set before the script has loaded, and then counts for more than the attribute', async () => {
    const early = `<script>Object.assign(document.querySelector('blocks-game'), { mode: 'sprint', garbageRows: 3 })</script>`
    const { element } = await openPage(tag('mode="zen"') + early + WIDGET)
    expect(element.game.rules).toEqual(presets.sprint({ garbageRows: 3 }))
    element.garbageRows = 5
    expect(element.game.rules.garbageRows).toBe(5)
  })

  test('that is bad gets the error of its attribute', async () => {
    const { element, complaints } = await openPage(WIDGET + tag())
    element.width = 99
    expect(element.game.rules).toEqual(presets.handheld())
    expect(complaints).toEqual([expect.stringMatching(/^<blocks-game> "width".*4.*24/)])
  })
})

describe('blocks:update', () => {
  const LISTENER = `<script>
    window.causes = []
    document.addEventListener('blocks:update', ({ detail }) => causes.push(detail.cause + ' ' + detail.snapshot.pieces))
  </script>`

  test('follows the game through the element’s methods', async () => {
    const { element, window, find } = await openPage(WIDGET + tag('mode="zen"') + LISTENER)
    element.game.start()
    element.game.act('hardDrop')
    expect([element.undo(), element.undo(), element.redo()]).toEqual([true, false, true])
    element.restart()
    expect(window.causes).toEqual(['new 0', 'start 0', 'play 1', 'undo 0', 'redo 1', 'new 0'])
    element.game.start()
    element.hint()
    await expect.poll(() => find('[data-layer=hint]')?.children.length, { timeout: 30_000 }).toBe(4)
  })

  test('may be answered with a change and a call, even for the first game', async () => {
    const { window, complaints, settle } = await openPage(WIDGET)
    const element = window.document.createElement('blocks-game')
    element.addEventListener('blocks:update', () => (Object.assign(element, { mode: 'zen' }), element.game), {
      once: true,
    })
    window.document.body.append(element)
    await settle()
    expect([element.game.rules, complaints]).toEqual([presets.zen(), []])
  })
})

test('lock takes a list, and binds the player but not the host', async () => {
  const { element, find, settle } = await openPage(WIDGET + tag('mode="zen"'))
  expect(find('[data-tool=undo]')).not.toBeNull()
  element.lock = ['undo', 'hint']
  element.game.act('hardDrop')
  await settle()
  expect([element.getAttribute('lock'), find('[data-tool=undo]'), element.undo()]).toEqual(['undo hint', null, true])
})

describe('rules', () => {
  const rules = { ...presets.sprint({ width: 6 }), goalLines: 7 }
  const json = JSON.stringify(rules, null, 2)

  test('are read from JSON, and of the attribute and the property the later counts', async () => {
    const { element, complaints } = await openPage(WIDGET + tag(`rules='${json}'`))
    expect([element.game.rules, element.rules]).toEqual([rules, rules])
    element.rules = presets.zen()
    expect(element.game.rules).toEqual(presets.zen())
    element.rules = json
    expect(element.game.rules).toEqual(rules)
    element.removeAttribute('rules')
    expect([element.game.rules, element.rules, complaints]).toEqual([presets.handheld(), undefined, []])
  })

  test.each([
    ['{width: 6}', /must be JSON/],
    ['{"width": 2}', /width/],
    ['"sprint"', /rules/],
  ])('that are %s give one error that names the cause, and the mode’s game', async (text, cause) => {
    const { element, complaints } = await openPage(WIDGET + tag(`mode="zen" rules='${text}'`))
    expect(element.game.rules).toEqual(presets.zen())
    expect(complaints).toEqual([expect.stringContaining('<blocks-game> "rules" was ignored')])
    expect(complaints[0]).toMatch(cause)
  })
})

describe('lang', () => {
  const CHINESE = script('blocks-lang-zh-CN.js')

  test.each([
    ['before the element’s script', GERMAN + WIDGET + tag('lang="de"'), de],
    ['after the element', WIDGET + tag('lang="de"') + GERMAN, de],
    ['for a region of that language', WIDGET + GERMAN + tag('lang=" DE_at"'), de],
    ['for the language around the element', `${WIDGET}${GERMAN}${CHINESE}<p lang="zh-Hans">${tag()}</p>`, zhCN],
  ])('takes its words from a script that is loaded %s', async (_, body, labels) => {
    const { find, complaints } = await openPage(body)
    expect(find('[data-part=stats]').textContent).toContain(labels.score)
    expect([find('[data-part=game]').lang, complaints]).toEqual([labels.locale, []])
  })

  test('may change in play, and the host’s own words go over it', async () => {
    const { element, find, settle } = await openPage(WIDGET + GERMAN + tag('mode="marathon"'))
    element.game.act('hardDrop')
    Object.assign(element, { lang: 'de', labels: { score: 'Taler' } })
    await settle()
    expect(find('[data-part=stats]').textContent).toContain('Taler')
    expect(find('[data-part=stats]').textContent).toContain(de.lines)
    expect(element.game.snapshot()).toMatchObject({ status: 'playing', pieces: 1 })
  })

  test('stays English with no script for it, and says so once', async () => {
    const { element, find, settle, complaints } = await openPage(WIDGET + CHINESE + tag('lang="zh-TW"'))
    element.theme = 'dark'
    await settle()
    expect(find('[data-part=game]').lang).toBe('en')
    expect(complaints).toEqual([expect.stringContaining('lang="zh-TW"')])
  })
})

describe('a host’s own tools', () => {
  test('follow the store, which is read-only and outlives a restart', async () => {
    const { element } = await openPage(WIDGET + tag('mode="marathon"'))
    const { store } = element
    const pieces = []
    store.subscribe(({ snapshot }) => snapshot.pieces !== pieces.at(-1) && pieces.push(snapshot.pieces))
    element.game.act('hardDrop')
    expect(store.getState().snapshot.pieces).toBe(1)
    element.restart()
    expect([element.store === store, pieces.slice(-2), 'setState' in store]).toEqual([true, [1, 0], false])
  })

  test('change settings and make requests as the player would, so that lock holds', async () => {
    const { element, find, settle } = await openPage(WIDGET + tag('mode="zen" lock="theme undo"'))
    element.changeSettings({ volume: 20, theme: 'arcade' })
    expect(element.store.getState().settings).toMatchObject({ volume: 20, theme: 'auto' })
    element.game.act('hardDrop')
    expect([element.request('undo'), element.request('help')]).toEqual([false, true])
    await settle()
    expect(find('[role=dialog]')).not.toBeNull()
  })
})

test('a whole script waits for nothing: a puzzle is there as soon as it is set', async () => {
  const { element, complaints } = await openPage(WIDGET + tag())
  element.puzzle = { board: 'GGG....GGG', queue: 'I', goal: { lines: 1 } }
  expect([element.game.rules.goal, complaints]).toEqual([{ lines: 1 }, []])
})

test('a replay attribute names the tag that shows one', async () => {
  const { complaints } = await openPage(WIDGET + tag('replay="blocks1-AAAA"'))
  expect(complaints).toEqual([expect.stringContaining('<blocks-replay>')])
})
