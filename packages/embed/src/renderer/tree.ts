import { setProps, type Props } from './dom'

export type Component = ((props: Props) => unknown) & { isMemo?: boolean; isProvider?: boolean }

/** What JSX makes. Text has no type, and its words as `props.text`. */
interface Description {
  readonly type: Component | string
  readonly props: Props
  readonly key?: unknown
}

export interface Hook {
  value?: unknown
  deps?: readonly unknown[]
  cleanUp?: (() => void) | void
}

export interface Effect {
  readonly hook: Hook
  readonly run: () => (() => void) | void
  readonly isLayout: boolean
}

/** A description that is mounted. */
export interface Instance {
  readonly type: Description['type']
  readonly key: unknown
  readonly parent: Instance | null
  readonly root: Root
  readonly hooks: Hook[]
  /** Of an element or a text. A component has none of its own. */
  readonly node: Node | null
  props?: Props
  children: Instance[]
  isDirty?: boolean
  isGone?: boolean
}

interface Root {
  readonly dirty: Instance[]
  readonly effects: Effect[]
  flush(): void
}

/** The component that is rendering, and how many hooks it has called. */
export const rendering = { instance: null as Instance | null, hooks: 0 }

export function createElement(type: Description['type'], given: Props | null, ...children: unknown[]): Description {
  const { key, ...props } = given ?? {}
  if (children.length) props.children = children.length > 1 ? children : children[0]
  return { type, props, key }
}

export const Fragment: Component = (props) => props.children

export const memo = (component: Component): Component =>
  Object.assign((props: Props) => component(props), { isMemo: true })

function describe(child: unknown): Description | null {
  if (child == null || typeof child === 'boolean' || child === '') return null
  if (Array.isArray(child)) return { type: Fragment, props: { children: child } }
  return typeof child === 'object' ? (child as Description) : { type: '', props: { text: child } }
}

const hostOf = (instance: Instance): Instance => (instance.node ? instance : hostOf(instance.parent!))

const nodesOf = ({ children }: Instance): Node[] => children.flatMap((child) => child.node ?? nodesOf(child))

function createNode(type: string, parent: Instance): Node {
  const inSvg = type === 'svg' || hostOf(parent).node instanceof SVGElement
  if (!type) return new Text()
  return inSvg ? document.createElementNS('http://www.w3.org/2000/svg', type) : document.createElement(type)
}

/** Puts an element's children in order, and moves none that already is. */
function arrange(host: Instance) {
  let next = host.node!.firstChild
  for (const node of nodesOf(host)) {
    if (node === next) next = next.nextSibling
    else host.node!.insertBefore(node, next)
  }
}

function unmount(instance: Instance) {
  instance.isGone = true
  for (const hook of instance.hooks.splice(0)) hook.cleanUp?.()
  instance.children.forEach(unmount)
  instance.node?.parentNode?.removeChild(instance.node)
}

/** Matches children with those before by key, or by place where there is none. */
function reconcile(parent: Instance, content: unknown, isForced?: boolean) {
  const descriptions = (Array.isArray(content) ? content : [content]).map(describe)
  const before = new Map(parent.children.map((child) => [child.key, child]))
  const pairs = descriptions.flatMap((description, index) => {
    if (!description) return []
    const { type, props } = description
    const key = description.key == null ? index : `${description.key}`
    const kept = before.get(key)
    if (kept?.type === type && before.delete(key)) return { child: kept, props }
    const node = typeof type === 'string' ? createNode(type, parent) : null
    return { child: { type, key, parent, root: parent.root, hooks: [], node, children: [] } as Instance, props }
  })
  before.forEach(unmount)
  parent.children = pairs.map(({ child }) => child)
  for (const { child, props } of pairs) update(child, props, isForced)
}

function update(instance: Instance, props: Props, isForced?: boolean) {
  const { type, node, props: before } = instance
  const { isMemo, isProvider } = type as Component
  const isSame =
    isMemo && before
      ? Object.keys({ ...before, ...props }).every((name) => props[name] === before[name])
      : props === before
  if (isSame && !instance.isDirty && !isForced) return
  instance.props = props
  instance.isDirty = false

  if (typeof type === 'function') {
    const { effects } = instance.root
    const start = effects.length
    Object.assign(rendering, { instance, hooks: 0 })
    const content = type(props)
    // A component's effects run after its children's.
    const own = effects.splice(start)
    // A context seldom changes, so its readers are not tracked: all that is below it renders.
    reconcile(instance, content, isForced || (isProvider && props.value !== before?.value))
    effects.push(...own)
  } else if (type) {
    reconcile(instance, props.children, isForced)
    arrange(instance)
    setProps(node as HTMLElement, props, before)
  } else if (props.text !== before?.text) {
    node!.nodeValue = String(props.text)
  }
}

/** Renders a component again, together with any others, once the script that is running has finished. */
export function invalidate(instance: Instance) {
  instance.isDirty = true
  if (instance.root.dirty.push(instance) === 1) queueMicrotask(instance.root.flush)
}

const depthOf = ({ parent }: Instance): number => (parent ? depthOf(parent) + 1 : 0)

/** Returns the function that renders into a container, at once. After a fault the container is empty. */
export function createRoot(container: Node, onFault: (error: unknown) => void) {
  let isFlushing = false
  const root: Root = { dirty: [], effects: [], flush }
  const top: Instance = { type: 'root', key: 0, parent: null, root, hooks: [], node: container, children: [] }

  function commit() {
    for (const instance of root.dirty.splice(0).sort((a, b) => depthOf(a) - depthOf(b))) {
      if (!instance.isDirty || instance.isGone) continue
      update(instance, instance.props!)
      arrange(hostOf(instance))
    }
    const effects = root.effects.splice(0)
    for (const isLayout of [true, false]) {
      const due = effects.filter((effect) => effect.isLayout === isLayout)
      for (const { hook } of due) hook.cleanUp = void hook.cleanUp?.()
      for (const { hook, run } of due) hook.cleanUp = run()
    }
  }

  function flush() {
    if (isFlushing) return
    isFlushing = true
    try {
      while (root.dirty.length) commit()
    } catch (error) {
      root.effects.length = 0
      top.children.splice(0).forEach(unmount)
      onFault(error)
    } finally {
      isFlushing = false
      if (root.dirty.length) queueMicrotask(flush)
    }
  }

  return (children: unknown) => {
    top.props = { children }
    invalidate(top)
    flush()
  }
}
