// Keys go where the player means them, and a game that cannot be steered does not run.
import { expect, inBothHosts, slot, test } from '../support/hosts.mjs'
import { frames, Player } from '../support/player.mjs'

const T = { mode: 'marathon', queue: 'TTTTTT' }
const SMALL = '.slot > * { height: 320px; width: 500px }'
const before = (markup) => ({ around: (game) => markup + game, css: SMALL })

const WAYS_TO_TAKE_THE_KEYS = {
  'a click in a field': ({ page }) => page.getByRole('textbox').click(),
  'a click on the page': ({ page }) => page.mouse.click(1200, 700),
  'a click on another game': ({ page, wait }) => new Player(page, wait, 'two').stat('score').click(),
  'blur()': ({ root }) => root.evaluate((element) => element.blur()),
  'a modal dialog': ({ page }) => page.evaluate('modal.showModal()'),
  inert: ({ page }) => page.evaluate('one.inert = true'),
  'display: none': ({ page }) => page.evaluate('one.hidden = true'),
  'a move to another parent': ({ page }) => page.evaluate('document.body.append(one)'),
}

inBothHosts((host) => {
  test('a game pauses however the page takes its keys', async ({ open, wait }) => {
    const page = `<input><dialog id="modal"><button>OK</button></dialog>${slot({ mode: 'zen' }, 'two')}`
    for (const [way, takeKeys] of Object.entries(WAYS_TO_TAKE_THE_KEYS)) {
      const game = await open({ ...T, storageKey: null }, before(page))
      await game.press('ArrowLeft')
      await takeKeys(game)
      await frames(game.page)
      await wait(5000)
      const { status, timeMs } = await game.snapshot()
      expect.soft([status, timeMs <= 1000], way).toEqual(['paused', true])
    }
  })

  test('a game that the host makes full screen keeps its keys or pauses', async ({ open, page, wait }) => {
    const game = await open(
      T,
      before('<button onmousedown="return false" onclick="one.requestFullscreen()">Full</button>'),
    )
    await game.press('ArrowLeft')
    await page.getByRole('button', { name: 'Full', exact: true }).click()
    await expect.poll(() => page.evaluate('!!document.fullscreenElement')).toBe(true)
    await game.root.evaluate((root) => root.blur())
    await wait(5000)
    await game.expectStatus('paused')
  })

  test('a host’s own buttons still steer, but do not end a pause that the player made', async ({ open, page }) => {
    const game = await open(T, before(`<button onclick="hosts.one.game().act('left')">West</button>`))
    const west = page.getByRole('button', { name: 'West' })
    await game.press('ArrowLeft')
    await west.click()
    await game.expectStatus('playing')
    expect(await game.column()).toBe(1)
    await game.root.press('p')
    await west.click()
    await game.expectStatus('paused')
    expect(await game.column()).toBe(1)
  })

  for (const [way, options] of Object.entries({ click: {}, tap: { hasTouch: true } })) {
    test.describe(`a ${way} on a host’s control`, () => {
      test.use(options)
      const controls = before(`
        <script>
          game = () => hosts.one.game()
          toggle = () => (game().snapshot().status === 'playing' ? game().pause() : game().resume())
        </script>
        <button onclick="toggle()">Button</button>
        <span onclick="toggle()">Span</span>
        <label><input type="checkbox" onchange="toggle()">Checkbox</label>
        <form onsubmit="toggle(); return false"><button>Form</button></form>
        <span style="display: inline-block; padding: 20px" onpointerdown="game().press('left')" onpointerup="game().release('left')">West</span>
        <button onclick="one.querySelector('blocks-game, [tabindex]').focus()">Back</button>
        <button onclick="event.stopPropagation()">Other</button>`)

      test('finds the game as it was, and pauses it unless the control plays on', async ({ open, page, wait }) => {
        const game = await open(T, { ...controls, focus: true })
        const statusAfter = async (name) => {
          await page.getByText(name, { exact: true })[way]()
          await wait(50)
          return (await game.snapshot()).status
        }
        await game.press('ArrowLeft')
        for (const name of ['Button', 'Span', 'Checkbox', 'Form']) {
          await game.root.focus()
          expect([await statusAfter(name), await statusAfter(name)], name).toEqual(['paused', 'playing'])
        }
        for (const [name, status] of Object.entries({ West: 'playing', Back: 'playing', Other: 'paused' })) {
          await game.root.focus()
          expect(await statusAfter(name), name).toBe(status)
        }
      })
    })
  }

  test('selecting the page’s text pauses before the mouse is let go', async ({ open, page }) => {
    const game = await open(T, before('<p>Something to read</p>'))
    await game.press('ArrowLeft')
    await page.getByText('Something').hover({ position: { x: 2, y: 5 } })
    await page.mouse.down()
    await page.getByText('Something').hover()
    await game.expectStatus('paused')
  })

  test('a press that slides off a host’s button pauses as it is let go', async ({ open, page, wait }) => {
    const game = await open(T, before('<button>Other</button>'))
    await game.press('ArrowLeft')
    await page.getByRole('button', { name: 'Other' }).hover()
    await page.mouse.down()
    await page.mouse.move(1200, 10)
    await page.mouse.up()
    await wait(50)
    await game.expectStatus('paused')
  })

  test('the focus never pauses a game that takes no keys', async ({ open, page }) => {
    const game = await open({ ...T, keyboard: 'none' }, { ...before('<input>'), focus: false })
    await game.tool('sound').focus()
    await game.drive((engine) => engine.start())
    await page.getByRole('textbox').click()
    await game.wait(2000)
    await game.expectStatus('playing')
  })

  test('Shift+Tab through a page only moves the focus', async ({ open, page, wait }) => {
    const around = (game) => `<a href="#">first</a>${game}${slot(T, 'two')}<a href="#">last</a>`
    const games = [await open(T, { around, css: SMALL, focus: false }), new Player(page, wait, 'two')]
    await page.getByRole('link', { name: 'last' }).focus()
    const isAtFirst = () => page.evaluate(() => document.activeElement.text === 'first')
    for (let tabs = 0; tabs < 40 && !(await isAtFirst()); tabs++) await page.keyboard.press('Shift+Tab')
    expect(await isAtFirst()).toBe(true)
    for (const game of games) expect(await game.snapshot()).toMatchObject({ status: 'ready', hold: null })
    expect(await page.evaluate('localStorage.length')).toBe(0)
  })

  test('once play goes on, Space drops and does not press the last button again', async ({ open, wait }) => {
    const game = await open(T)
    await game.press('ArrowLeft')
    await game.tool('settings').press('Enter')
    await expect(game.dialog()).toBeVisible()
    await game.press('Escape', 'p')
    await wait(1200)
    await game.expectStatus('playing')
    await game.press('Space')
    await expect(game.dialog()).toHaveCount(0)
    expect((await game.snapshot()).pieces).toBe(1)
  })

  test.describe('in a modal dialog of the host’s', () => {
    const inModal = {
      around: (game) => `<dialog id="modal"><button>Shut</button>${game}</dialog>`,
      css: SMALL,
      focus: false,
    }

    test('Esc closes Help alone, then pauses, and closes the dialog of a ready game', async ({ open, page }) => {
      const game = await open(T, inModal)
      const isOpen = () => page.evaluate('modal.open')
      await page.evaluate('modal.showModal()')
      await game.tool('help').click()
      await game.press('Escape')
      await expect(game.dialog()).toHaveCount(0)
      expect(await isOpen()).toBe(true)
      await game.press('ArrowLeft', 'Escape')
      await game.expectStatus('paused')
      expect(await isOpen()).toBe(true)
      await game.tell('restart')
      await game.root.press('Escape')
      await expect.poll(isOpen).toBe(false)
    })

    test('a page-wide game gets its keys while the focus is on the dialog’s button', async ({ open, page }) => {
      const game = await open({ ...T, keyboard: 'page' }, inModal)
      await page.evaluate('modal.showModal()')
      await expect(page.getByRole('button', { name: 'Shut' })).toBeFocused()
      await frames(page)
      await game.press('ArrowLeft')
      expect(await game.column()).toBe(2)
    })
  })

  test('a modal box over a page-wide game gets the keys', async ({ open, page }) => {
    const box =
      '<div role="dialog" aria-modal="true" hidden id="box"><button onclick="this.append(1)">Yes</button></div>'
    const game = await open({ ...T, keyboard: 'page' }, { ...before(box), focus: false })
    await game.press('ArrowLeft')
    await page.evaluate('box.hidden = false, one.inert = true, box.firstChild.focus()')
    await game.press('ArrowLeft', 'Space')
    await expect(page.getByRole('button', { name: 'Yes1' })).toBeVisible()
    expect(await game.snapshot()).toMatchObject({ status: 'paused', pieces: 0 })
    expect(await game.column()).toBe(2)
  })

  test('two page-wide games with keys of their own both work, after a click on one', async ({ open, page, wait }) => {
    const withLeft = (key) => ({ ...T, keyboard: 'page', storageKey: null, defaultSettings: { keys: { left: [key] } } })
    const one = await open(withLeft('J'), { ...before(slot(withLeft('K'), 'two')), focus: false })
    const two = new Player(page, wait, 'two')
    await one.stat('score').click()
    await one.press('j', 'k', 'k')
    expect([await one.column(), await two.column()]).toEqual([2, 1])
  })

  test('a frame that is scrolled out of view pauses, and lets the keys scroll', async ({
    visit,
    pageFor,
    page,
    wait,
  }) => {
    const frame = `<iframe width="500" height="500" src="${await pageFor({ ...T, keyboard: 'page' })}"></iframe>`
    await visit(`${frame}<div style="height: 4000px"></div>`)
    const game = new Player(page.frames()[1], wait)
    await game.arrive()
    await game.root.press('ArrowLeft')
    await page.evaluate(() => scrollTo(0, 2000))
    await game.expectStatus('paused')
    await game.press('ArrowDown', 'p')
    await expect.poll(() => page.evaluate('scrollY')).toBeGreaterThan(2000)
    await wait(5000)
    await game.expectStatus('paused')
  })

  test('a sign works under Shift, Esc cancels a binding, and Right Shift and Ctrl can be bound', async ({ open }) => {
    const game = await open({ ...T, options: { width: 20, hold: false } })
    await game.tool('settings').click()
    for (const [name, key] of [
      ['Left', 'Comma'],
      ['Drop', 'Escape'],
      ['Right', 'ShiftRight'],
      ['Right', 'ControlLeft'],
    ]) {
      await game.button(`Add a key for ${name}`).click()
      await game.wait(50)
      await game.press(key)
    }
    await game.button('Close').click()
    await game.root.focus()
    await game.press('Comma', 'ShiftLeft+Comma')
    expect(await game.column()).toBe(6)
    await game.press('ShiftRight', 'ControlLeft', 'Escape')
    expect(await game.column()).toBe(8)
    expect(await game.snapshot()).toMatchObject({ status: 'paused', pieces: 0 })
  })

  test('Enter that confirms composed text in the seed field does not start the run', async ({ open, page }) => {
    const game = await open({ mode: 'practice' })
    const field = game.dialog().getByRole('textbox', { name: 'Seed' })
    await field.fill('')
    const session = await page.context().newCDPSession(page)
    await session.send('Input.imeSetComposition', { text: 'たね', selectionStart: 2, selectionEnd: 2 })
    await session.send('Input.dispatchKeyEvent', {
      type: 'rawKeyDown',
      key: 'Enter',
      code: 'Enter',
      windowsVirtualKeyCode: 229,
    })
    await session.send('Input.insertText', { text: '種' })
    await expect(field).toHaveValue('種')
    await game.press('Enter')
    expect(await game.snapshot()).toMatchObject({ status: 'playing', seed: '種' })
  })

  test('a turn that skips the count is made', async ({ open }) => {
    const game = await open(T)
    await game.press('ArrowLeft', 'p', 'p')
    await expect(game.root.locator('[part=countdown]')).toHaveText('3')
    await game.press('x')
    expect(await game.snapshot()).toMatchObject({ status: 'playing', active: { rotation: 1 } })
  })

  if (host === 'widget') {
    test('focus() gives the keys to a game that has just been added', async ({ open, page }) => {
      await open(T, { focus: false, css: SMALL })
      await page.evaluate(() => {
        window.added = document.body.appendChild(Object.assign(document.createElement('blocks-game'), { mode: 'zen' }))
        window.added.focus()
      })
      await frames(page)
      await page.keyboard.press('Space')
      expect(await page.evaluate('added.game.snapshot().pieces')).toBe(1)
    })
  }
})
