/* eslint-disable react-hooks/exhaustive-deps -- each test is written once, for two libraries */
import fc from 'fast-check'
import * as React from 'react'
import { flushSync } from 'react-dom'
import { createRoot } from 'react-dom/client'
import { describe, expect, it, vi } from 'vitest'
import * as ours from '.'

const settle = () => new Promise((resolve) => setTimeout(resolve, 5))

function mountReact(container) {
  const root = createRoot(container)
  return (children) => flushSync(() => root.render(children))
}

function mountOurs(container) {
  return ours.createRoot(container, (error) => {
    throw error
  })
}

const LIBRARIES = [
  ['React', React, mountReact],
  ['the stand-in', ours, mountOurs],
]

describe('beside React', () => {
  const { tree } = fc.letrec((tie) => ({
    tree: fc.record({
      kind: fc.constantFrom('div', 'span', 'component', 'memo', 'fragment'),
      key: fc.option(fc.constantFrom('a', 'b', 'c', '0')),
      props: fc.record(
        {
          className: fc.constantFrom('x', 'y', undefined),
          hidden: fc.boolean(),
          'aria-pressed': fc.boolean(),
          'data-n': fc.option(fc.nat(2)),
        },
        { requiredKeys: [] },
      ),
      children: fc.uniqueArray(fc.oneof({ maxDepth: 3 }, fc.constantFrom(null, false, 0, 'text', '<b>'), tie('tree')), {
        maxLength: 4,
        selector: (child) => child?.key ?? {},
      }),
    }),
  }))

  /** After each tree: the markup, with each element's serial number, which shows whether it was kept or made anew. */
  function history(library, mount, trees) {
    const Pass = ({ children }) => children
    const types = { component: Pass, memo: library.memo(Pass), fragment: ({ children }) => children }
    const build = (node) =>
      node?.kind
        ? library.createElement(
            types[node.kind] ?? node.kind,
            { ...node.props, key: node.key ?? undefined },
            null,
            ...node.children.map(build),
          )
        : node
    const container = document.createElement('div')
    const render = mount(container)
    const serials = new Map()
    function describeNode(node) {
      if (!node.tagName) return node.data
      if (!serials.has(node)) serials.set(node, serials.size)
      const attributes = [...node.attributes].map(({ name, value }) => (name === 'hidden' ? name : `${name}=${value}`))
      return [node.tagName, serials.get(node), attributes.sort(), [...node.childNodes].map(describeNode)]
    }
    return trees.map((next) => (render(build({ ...next, kind: 'div', key: null })), describeNode(container)))
  }

  it('makes the same markup from any run of trees, and keeps the same elements', () => {
    fc.assert(
      fc.property(fc.array(tree, { minLength: 2, maxLength: 5 }), (trees) => {
        expect(history(ours, mountOurs, trees)).toEqual(history(React, mountReact, trees))
      }),
      { seed: 1, numRuns: 150 },
    )
  })
})

describe.each(LIBRARIES)('%s', (_, library, mount) => {
  const { createElement: h, useEffect, useLayoutEffect, useState } = library

  function start(children) {
    const container = document.body.appendChild(document.createElement('div'))
    const render = mount(container)
    render(children)
    return { container, render }
  }

  it('runs effects children first, layout ones before the others, and cleans up while the element is there', async () => {
    const log = []
    function Logger({ name, children }) {
      const element = library.useRef(null)
      useEffect(() => void log.push(`${name} effect`), [])
      useLayoutEffect(() => {
        const node = element.current
        log.push(`${name} layout`)
        return () => void log.push(`${name} leaves ${node.isConnected}`)
      }, [])
      return h('div', { ref: element }, children)
    }
    const { render } = start(
      h(
        Logger,
        { name: 'outer' },
        h(() => null),
        h(Logger, { name: 'inner' }),
      ),
    )
    await settle()
    render(null)
    expect(log).toEqual([
      'inner layout',
      'outer layout',
      'inner effect',
      'outer effect',
      'outer leaves true',
      'inner leaves true',
    ])
  })

  it('renders a changed component alone, in its place among its siblings', async () => {
    const Sibling = vi.fn(() => 'b')
    let show
    function Toggle() {
      const [isShown, setShown] = useState(false)
      show = setShown
      return isShown && h('i', null, 'new')
    }
    const { container } = start(h('div', null, 'a', h(Toggle), h(Sibling)))
    show(true)
    await settle()
    expect(container.innerHTML).toBe('<div>a<i>new</i>b</div>')
    expect(Sibling).toHaveBeenCalledTimes(1)
  })

  it('takes a new context through a memo, which otherwise stays as it is', () => {
    const Context = library.createContext('none')
    const Reader = vi.fn(() => library.useContext(Context))
    const Memo = library.memo(Reader)
    const page = (value) => h(Context.Provider, { value }, h(Memo))
    const { container, render } = start(page('one'))
    render(page('one'))
    expect(Reader).toHaveBeenCalledTimes(1)
    render(page('two'))
    expect(container.textContent).toBe('two')
  })

  it('follows a store until it is unmounted', async () => {
    const listeners = new Set()
    const subscribe = (listener) => (listeners.add(listener), () => listeners.delete(listener))
    let value = 1
    const { container, render } = start(h(() => library.useSyncExternalStore(subscribe, () => value)))
    await settle()
    value = 2
    listeners.forEach((listener) => listener())
    await settle()
    expect(container.textContent).toBe('2')
    render(null)
    await settle()
    expect(listeners.size).toBe(0)
  })

  it('sets styles, field values and SVG, and calls only the latest handler', () => {
    const [first, second] = [vi.fn(), vi.fn()]
    const page = (onClick, style) =>
      h(
        'div',
        { onClick, style },
        h('select', { value: 'b', onChange() {} }, h('option', null, 'a'), h('option', null, 'b')),
        h(
          'svg',
          { viewBox: '0 0 1 1' },
          h(() => h('path')),
        ),
      )
    const { container, render } = start(page(first, { '--n': 1, marginTop: '1px' }))
    render(page(second, { marginTop: '2px' }))
    container.firstChild.click()
    expect([first.mock.calls.length, second.mock.calls.length]).toEqual([0, 1])
    expect(container.firstChild.style.cssText).toBe('margin-top: 2px;')
    expect(container.querySelector('select').value).toBe('b')
    expect(container.querySelector('svg[viewBox] > path').namespaceURI).toContain('svg')
  })
})

it('empties the container after a fault, stops what was running, and can render again', async () => {
  const container = document.createElement('div')
  const [onFault, stop] = [vi.fn(), vi.fn()]
  let fail
  function Fragile() {
    const [fails, setFails] = ours.useState(false)
    fail = setFails
    ours.useEffect(() => stop, [])
    if (fails) throw new Error('broken')
    return 'fine'
  }
  const render = ours.createRoot(container, onFault)
  render(ours.createElement(Fragile, null))
  fail(true)
  await settle()
  expect([container.textContent, onFault.mock.calls[0][0].message, stop.mock.calls.length]).toEqual(['', 'broken', 1])
  render(ours.createElement(Fragile, null))
  expect(container.textContent).toBe('fine')
})
