// Playwright drives only its own build of WebKit, so this speaks WebDriver to the system's WebKitGTK.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { expect } from '@playwright/test'
import { findProgram } from './chromium.mjs'
import { listen } from './serve.mjs'

export const hasWebKit = !!findProgram(['WebKitWebDriver']) && !!findProgram(['xvfb-run'])

/** WebDriver's characters for keys that type none. */
const KEYS = {
  Enter: '\uE007',
  Escape: '\uE00C',
  Space: ' ',
  ArrowLeft: '\uE012',
  ArrowUp: '\uE013',
  ArrowRight: '\uE014',
  ArrowDown: '\uE015',
}

const PATIENCE = { timeout: 30_000 }

/** Runs in the page. The first match that is shown, in the document or in an element's shadow root. */
function query(selector) {
  const roots = [...document.querySelectorAll('blocks-game, blocks-match')].map(({ shadowRoot }) => shadowRoot)
  return [document, ...roots]
    .flatMap((root) => [...(root?.querySelectorAll(selector) ?? [])])
    .find((element) => element.getClientRects().length)
}

/** Starts the driver on a free loopback port, with a screen of its own. */
async function startDriver() {
  const probe = await listen()
  probe.close()
  const port = new URL(probe.url).port
  const command = ['-a', '-s', '-screen 0 1400x1000x24', 'WebKitWebDriver', '--host=127.0.0.1', `--port=${port}`]
  // In a process group of its own, so that the screen and the browser end with it.
  const driver = spawn('xvfb-run', command, { detached: true, stdio: 'ignore' })
  const exit = once(driver, 'exit')

  async function ask(method, path, body) {
    const response = await fetch(probe.url + path, { method, body: body && JSON.stringify(body) })
    const { value } = await response.json()
    if (!response.ok) throw new Error(`WebDriver: ${value.error}: ${value.message}`)
    return value
  }

  return { ask, stop: () => (process.kill(-driver.pid), exit) }
}

export async function launchWebKit() {
  const driver = await startDriver()
  let session
  try {
    await expect(() => driver.ask('GET', '/status')).toPass(PATIENCE)
    session = `/session/${(await driver.ask('POST', '/session', { capabilities: {} })).sessionId}`
  } catch (error) {
    await driver.stop()
    throw error
  }
  const post = (path, body = {}) => driver.ask('POST', session + path, body)
  const perform = (source) => post('/actions', { actions: [source] })
  const run = (script, args = []) => post('/execute/sync', { script, args })

  const page = {
    goto: (url) => post('/url', { url }),
    reload: () => post('/refresh'),
    evaluate: (work, ...args) => run(`return (${work})(...arguments)`, args),
    screenshot: async () => Buffer.from(await driver.ask('GET', `${session}/screenshot`), 'base64'),

    /** Waits for an element to be shown, and runs a function on it in the page. */
    async on(selector, work) {
      const find = `(${query})(arguments[0])`
      await expect.poll(() => run(`return !!${find}`, [selector]), { message: selector, ...PATIENCE }).toBe(true)
      return run(`return (${work})(${find})`, [selector])
    },

    waitFor: (selector) => page.on(selector, () => true),
    has: (selector) => run(`return !!(${query})(arguments[0])`, [selector]),
    textOf: (selector) => page.on(selector, (element) => element.textContent),

    async click(selector) {
      const { x, y } = await page.on(selector, (element) => {
        element.scrollIntoView({ block: 'nearest' })
        const { left, top, width, height } = element.getBoundingClientRect()
        return { x: Math.round(left + width / 2), y: Math.round(top + height / 2) }
      })
      const steps = [
        { type: 'pointerMove', x, y },
        ...['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 })),
      ]
      await perform({ type: 'pointer', id: 'mouse', parameters: { pointerType: 'mouse' }, actions: steps })
    },

    press(...keys) {
      const actions = keys.flatMap((key) => ['keyDown', 'keyUp'].map((type) => ({ type, value: KEYS[key] ?? key })))
      return perform({ type: 'key', id: 'keyboard', actions })
    },

    async close() {
      try {
        await driver.ask('DELETE', session)
      } finally {
        await driver.stop()
      }
    },
  }
  await post('/window/rect', { x: 0, y: 0, width: 1200, height: 900 })
  return page
}
