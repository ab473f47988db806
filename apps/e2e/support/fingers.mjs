import { frames } from './player.mjs'

export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox()
  return { x: x + width / 2, y: y + height / 2 }
}

/** Real touches. A target is a locator or a point, and `id` tells the fingers apart. */
export async function fingersOn(page) {
  const session = await page.context().newCDPSession(page)
  const points = new Map()
  const send = (type, touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints })

  const fingers = {
    async down(target, id = 0) {
      points.set(id, { id, ...('x' in target ? target : await centreOf(target)) })
      await send('touchStart', [...points.values()])
    },

    async move(dx, dy, { id = 0, steps = 4 } = {}) {
      for (let step = 0; step < steps; step++) {
        const { x, y } = points.get(id)
        points.set(id, { id, x: x + dx / steps, y: y + dy / steps })
        await send('touchMove', [...points.values()])
      }
      await frames(page)
    },

    async up(id = 0) {
      await send('touchEnd', [points.get(id)])
      points.delete(id)
      // The click of a tap follows the touch.
      await frames(page)
    },

    async tap(target, id) {
      await fingers.down(target, id)
      await fingers.up(id)
    },

    async swipe(target, dx, dy, steps) {
      await fingers.down(target)
      await fingers.move(dx, dy, { steps })
      await fingers.up()
    },
  }
  return fingers
}
