import { createGame } from '@blocks/core'
import { suggest } from '@blocks/core/bot'
import { expect } from '@playwright/test'

const KEYS = {
  left: 'ArrowLeft',
  right: 'ArrowRight',
  softDrop: 'ArrowDown',
  rotateCw: 'ArrowUp',
  rotateCcw: 'z',
  hold: 'c',
  hardDrop: 'Space',
}

/** Longer than a double tap, and than the time for which Handheld refuses a hard drop. */
export const BEAT_MS = 210

/** Waits until the browser has drawn twice, whatever the page's clock does. */
export const frames = (scope) =>
  scope.evaluate(async () => {
    const { requestAnimationFrame } = window.realTimers
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)))
  })

/** Lets a render and its effects finish. */
export async function settle(scope, wait) {
  await frames(scope)
  await wait(50)
}

/** One game in a page or a frame, as a player sees and plays it. */
export class Player {
  /** `id` is that of a slot, or `blocks-game` for an element that the test wrote itself. */
  constructor(scope, wait, id = 'one') {
    Object.assign(this, { scope, wait, id })
    this.page = scope.page?.() ?? scope
    this.root = scope.locator(`${id === 'blocks-game' ? id : `#${id}`} [data-part=game]`)
  }

  part = (name) => this.root.locator(`[data-part=${name}]`)
  key = (action) => this.root.locator(`[data-action=${action}]`)
  tool = (name) => this.root.locator(`[data-tool=${name}]`)
  stat = (name) => this.root.locator(`[data-stat=${name}]`)
  result = (name) => this.root.locator(`[data-result=${name}]`)
  overlay = (name) => this.root.locator(`[data-overlay=${name}]`)
  layer = (name) => this.root.locator(`[data-layer=${name}] > *`)
  button = (name) => this.root.getByRole('button', { name, exact: true })
  dialog = () => this.root.getByRole('dialog')
  spoken = () => this.root.locator('[aria-live]')
  stack = () => this.part('well').getByRole('img')

  expectStatus = (status) => expect(this.root).toHaveAttribute('data-status', status)

  /** Waits for the game to be in the page and listening. */
  async arrive() {
    await this.root.locator('[data-layer=piece]').waitFor({ state: 'attached' })
    await settle(this.scope, this.wait)
  }

  async reload() {
    await this.page.reload()
    await this.arrive()
  }

  /** Runs a function in the page, as the host's own code, with the engine's `Game`. */
  drive(work, argument) {
    const game = this.id === 'blocks-game' ? `document.querySelector('blocks-game').game` : `hosts.${this.id}.game()`
    return this.scope.evaluate(`(${work})(${game}, ${JSON.stringify(argument)})`)
  }

  snapshot = () => this.drive((game) => game.snapshot())

  /** Calls `update`, `restart` or `unmount` of the host. */
  async tell(method, argument) {
    await this.scope.evaluate(([id, method, given]) => window.hosts[id][method](given), [this.id, method, argument])
    await settle(this.scope, this.wait)
  }

  /** The events of these types that the host has heard. */
  events = (...types) =>
    this.scope.evaluate(
      ([id, types]) => window.hosts[id].events.filter(({ type }) => types.includes(type)),
      [this.id, types],
    )

  /** Where the piece is drawn, in cells from the left wall and the floor. It is measured on screen. */
  place = () =>
    this.part('well').evaluate((well) => {
      const stack = well.querySelector('[role=img]').getBoundingClientRect()
      const cells = [...well.querySelectorAll('[data-layer=piece] > *')].map((cell) => cell.getBoundingClientRect())
      const lowest = (distance) => Math.round(Math.min(...cells.map(distance)) / cells[0].width) + 0
      return { x: lowest(({ left }) => left - stack.left), y: lowest(({ bottom }) => stack.bottom - bottom) }
    })

  column = async () => (await this.place()).x

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key)
  }

  byKeyboard = (action) => this.press(KEYS[action])

  /** The steps by which the bot would place a piece that has just entered. */
  async plan() {
    const [rules, { rows, height, active, next }] = await this.drive((game) => [game.rules, game.snapshot()])
    const board = rows.slice(0, height).reverse().join('\n')
    return suggest(createGame({ rules: { ...rules, hold: false }, board, queue: active.kind + next.join('') })).actions
  }

  /** Places pieces well, through `perform`, until the snapshot passes `isDone`. */
  async playUntil(isDone, perform = this.byKeyboard) {
    for (let steps = 0; steps < 120; steps++) {
      const snapshot = await this.snapshot()
      if (isDone(snapshot)) return snapshot
      if (!snapshot.active) await this.wait(BEAT_MS)
      let before
      for (const action of snapshot.active ? await this.plan() : []) {
        if (action === 'hardDrop' && !before) await this.drive((game) => game.start())
        if (action === before || action === 'hardDrop') await this.wait(BEAT_MS)
        await perform((before = action))
      }
    }
    throw new Error('The game never got that far.')
  }

  /** Drops every piece where it enters, until the game is over. */
  async topOut(perform = this.byKeyboard) {
    for (let drops = 0; drops < 60 && !(await this.snapshot()).over; drops++) {
      await this.wait(BEAT_MS)
      await perform('hardDrop')
    }
    await this.expectStatus('over')
  }
}
