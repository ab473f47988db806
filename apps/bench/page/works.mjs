import { setTimeout as wait } from 'node:timers/promises'

// Each work is given a page and `timed`, which adds up the main thread's time in a step. It returns its count of units.

export const restart = async (page) => {
  await page.evaluate(() => window.restart())
  await wait(300)
}

export async function moves(page, timed) {
  await restart(page)
  await timed(async () => {
    for (let move = 0; move < 24; move++) {
      await page.keyboard.press(move % 2 ? 'ArrowLeft' : 'ArrowRight')
      await wait(40)
    }
  })
  return 24
}

export async function drops(page, timed) {
  await restart(page)
  await timed(async () => {
    for (let drop = 0; drop < 4; drop++) {
      await page.keyboard.press('Space')
      // Handheld refuses a drop for a piece's first 200 ms.
      await wait(260)
    }
  })
  return 4
}

export async function quiet(page, timed) {
  await restart(page)
  await timed(() => wait(2000))
  return 2
}

/** The longest that any of 300 quick presses takes: until it is handled and laid out, and until the page is free. */
export async function slowestPress(page) {
  await page.evaluate(() => {
    window.times = { handled: [], free: [] }
    const note = (name, start) => window.times[name].push((document.body.offsetHeight, performance.now() - start))
    // A message waits for the frame that the press asked for, and for any other task that is due.
    const { port1, port2 } = new MessageChannel()
    port1.onmessage = ({ data: start }) => note('free', start)
    function arrive(event) {
      const start = performance.now()
      port2.postMessage(start)
      // This runs after the game's own listener, and after the rendering that it queued.
      event.composedPath()[0].addEventListener('keydown', () => note('handled', start), { once: true })
    }
    addEventListener('keydown', arrive, true)
  })
  for (let press = 0; press < 300; press++) {
    if (press % 30 === 0) await restart(page)
    await page.keyboard.press(['ArrowLeft', 'ArrowUp', 'ArrowRight', 'z', 'Space'][press % 5])
    await wait(40)
  }
  return page.evaluate(() => window.times)
}
