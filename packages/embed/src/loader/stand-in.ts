import type { ElementCode, Face, Shell, Widget } from '../element/face'
import { createPlaceholder, type Room } from './placeholder'

export interface LazyTag {
  face: Face
  room: Room
  fetchCode(): Promise<{ default: ElementCode }>
}

/** How near the view a tag comes before its code is fetched. */
const NEAR = '50%'

/** Keeps an element's place and the host's calls until its code is wanted and has come, and then hands over to it. */
export function createStandIn(shell: Shell, { face, room, fetchCode }: LazyTag): Widget {
  const { element } = shell
  const takesFocus = face.methods.includes('focus')
  const placeholder = createPlaceholder(shell, { room, takesFocus, onWanted: want })
  const calls: [method: string, argument: unknown][] = []
  const nearness = new IntersectionObserver((entries) => entries.some((entry) => entry.isIntersecting) && want(), {
    rootMargin: NEAR,
    scrollMargin: NEAR,
  } as IntersectionObserverInit)
  let widget: Widget | undefined
  let arrival: Promise<void> | undefined

  async function arrive() {
    let code: ElementCode
    try {
      code = (await fetchCode()).default
      code.addProperties(Object.getPrototypeOf(element))
      await code.fetchMissing(shell)
    } catch (error) {
      arrival = undefined
      console.error(`<${face.tag}>`, error)
      placeholder.showFailure()
      throw error
    }
    nearness.disconnect()
    const hadFocus = placeholder.remove()
    widget = code.createWidget({ ...shell, sayFailure: placeholder.sayFailure })
    if (element.isConnected) widget.connect()
    await widget.ready()
    if (hadFocus && takesFocus) widget.call('focus')
    for (const call of calls.splice(0)) widget.call(...call)
  }

  /** After a failure, this tries again. */
  const ready = () => (arrival ??= arrive())

  function want() {
    // A failure has been shown and logged. It is thrown only at a host who asks for `ready`.
    ready().catch(() => {})
  }

  function invalidate() {
    if (widget) return widget.invalidate()
    if (!element.isConnected) return
    placeholder.show()
    if (element.matches('[loading=eager i]')) want()
  }

  return {
    invalidate,
    ready: () => (widget && !calls.length ? widget.ready() : ready()),
    get: (getter) => (widget ? widget.get(getter) : null),

    call(method, argument) {
      if (widget) return widget.call(method, argument)
      // The focus is handed over only if it is still here when the code comes.
      if (method === 'focus') HTMLElement.prototype.focus.call(element, argument as FocusOptions)
      else calls.push([method, argument])
      want()
      return false
    },

    connect() {
      if (widget) return widget.connect()
      nearness.observe(element)
      invalidate()
    },

    disconnect() {
      nearness.disconnect()
      widget?.disconnect()
    },
  }
}
