import { BlocksGame, useControls } from '@blocks/react'
import { act, fireEvent, render, screen } from '@testing-library/react'
import { vi } from 'vitest'
import { fetchAllChunks } from '../base/chunk'

// As in a page whose code has all come. `games/lazy.test.tsx` has the tests of the wait for it.
await fetchAllChunks()

/** Renders on a fake clock. */
export function show(element, options?) {
  if (!vi.isFakeTimers()) vi.useFakeTimers()
  return render(element, options)
}

/** Shows a game, with the focus unless the props say otherwise, and gives the handles that a host has on it. */
export function mount({ children, ...props }: Record<string, never> = {}, { as: Game = BlocksGame, wrapper } = {}) {
  let controls
  function Handle() {
    controls = useControls()
    return null
  }
  const element = (changes?) => (
    <Game autoFocus {...props} {...changes}>
      {children}
      <Handle />
    </Game>
  )
  const { container, rerender, unmount } = show(element(), { wrapper })
  return {
    root: part('game', container),
    get controls() {
      return controls
    },
    snapshot: () => controls.getGame().snapshot(),
    /** The piece's leftmost column. */
    column: () =>
      Math.min(
        ...controls
          .getGame()
          .snapshot()
          .active.cells.map((cell) => cell.x),
      ),
    /** The piece's lowest row. */
    row: () => controls.getGame().snapshot().active.cells[0].y,
    update: (changes?) => rerender(element(changes)),
    unmount,
  }
}

/** Lets time pass in slices, so that React renders along the way. */
export function wait(ms) {
  for (let left = ms; left > 0; left -= 100) act(() => void vi.advanceTimersByTime(Math.min(left, 100)))
}

/** Timers and frames that are waiting. jsdom's own, for storage and selection events, are let go first. */
export function pendingTimers() {
  wait(1)
  return vi.getTimerCount()
}

function keyEvent(name, more) {
  if (name === 'Space') return { key: ' ', code: name, ...more }
  if (name === 'Shift') return { key: name, code: 'ShiftLeft', ...more }
  if (name.length > 1) return { key: name, code: name, ...more }
  return { key: name.toLowerCase(), code: /\d/.test(name) ? `Digit${name}` : `Key${name}`, ...more }
}

/** Returns whether the page is left to do what it does with that key. */
export const keyDown = (name, more?) => fireEvent.keyDown(document.activeElement, keyEvent(name, more))
export const keyUp = (name, more?) => fireEvent.keyUp(document.activeElement, keyEvent(name, more))

/** Presses and releases each key in turn, wherever the focus is. */
export function tap(...names) {
  for (const name of names) {
    keyDown(name)
    keyUp(name)
  }
}

export const focus = (element) => act(() => element.focus())
export const button = (name) => screen.getByRole('button', { name, hidden: true })
export const hasButton = (name) => !!screen.queryByRole('button', { name, hidden: true })

/** Clicks an element, or the button of that name, with all that a pointer sends. */
export function click(target, pointerType = 'mouse') {
  const element = target instanceof Element ? target : button(target)
  const pointer = { pointerId: 1, pointerType }
  if (fireEvent.pointerDown(element, pointer) && fireEvent.mouseDown(element)) focus(element)
  fireEvent.pointerUp(element, pointer)
  fireEvent.click(element, { detail: 1 })
}

export const choose = (label, value) => fireEvent.change(screen.getByLabelText(label), { target: { value } })

export function setHidden(hidden) {
  vi.spyOn(document, 'hidden', 'get').mockReturnValue(hidden)
  fireEvent(document, new Event('visibilitychange'))
}

/** Returns the function that scrolls every game into or out of view. */
export function fakeViewport() {
  const watchers = new Set<(entries) => void>()
  class Observer {
    constructor(private tell) {}
    observe = () => watchers.add(this.tell)
    disconnect = () => watchers.delete(this.tell)
  }
  vi.stubGlobal('IntersectionObserver', Observer)
  return (isIntersecting) => act(() => watchers.forEach((tell) => tell([{ isIntersecting }])))
}

export const preferReducedMotion = () =>
  vi.stubGlobal('matchMedia', (query) => ({ matches: query.includes('prefers-reduced-motion: reduce') }))

export const all = (selector, within: ParentNode = document) => [...within.querySelectorAll<HTMLElement>(selector)]
export const part = (name, within: ParentNode = document) => within.querySelector<HTMLElement>(`[data-part=${name}]`)
export const padKey = (action) => document.querySelector<HTMLElement>(`[data-action=${action}]`)
export const overlay = () => document.querySelector<HTMLElement>('[data-overlay]:not([data-overlay=notice])')
export const dialog = () => document.querySelector<HTMLElement>('[role=dialog]')
export const status = () => part('game').dataset.status
export const spoken = () => document.querySelector('[aria-live]').textContent.trim()

/** The letters of the filled cells in an element, in the order drawn. */
export const kindsIn = (element) =>
  all('[data-kind]', element)
    .map((cell) => cell.dataset.kind)
    .join('')

const textsBy = (name) => Object.fromEntries(all(`[data-${name}]`).map((dd) => [dd.dataset[name], dd.textContent]))

/** The figures in view during play, and those on the card at the end. */
export const stats = () => textsBy('stat')
export const results = () => textsBy('result')

/** The error with which rendering fails. */
export function failureOf(element) {
  // React and jsdom would both print it.
  const quiet = (event) => event.preventDefault()
  vi.spyOn(console, 'error').mockImplementation(() => {})
  window.addEventListener('error', quiet)
  try {
    show(element)
  } catch (error) {
    return error
  } finally {
    window.removeEventListener('error', quiet)
  }
  throw new Error('It rendered.')
}
