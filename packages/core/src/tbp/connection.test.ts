import { expect, test } from 'vitest'
import { workerConnection } from './index'

/** Unlike Node's, a browser's port holds its messages back from `addEventListener` until it is started. */
class BrowserPort extends EventTarget {
  waiting = [{ type: 'info' }]
  postMessage() {}
  start() {
    for (const data of this.waiting.splice(0)) this.dispatchEvent(new MessageEvent('message', { data }))
  }
}

test("a browser's port is started, once somebody listens", () => {
  const heard = []
  const listener = (message) => heard.push(message)
  workerConnection(new BrowserPort()).listen(listener, listener)
  expect(heard).toEqual([{ type: 'info' }])
})
