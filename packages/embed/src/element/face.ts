/** The members that an element has before its code has come. The build copies these names into `blocks.js`. */
export interface Face {
  tag: string
  /** Properties that hold objects. A framework hands one over only if the element has a member of that name. */
  objects: readonly string[]
  getters: readonly string[]
  methods: readonly string[]
}

/** What an element has before any code draws it. */
export interface Shell {
  element: HTMLElement
  root: ShadowRoot
  /** From the loader: makes the message that a file did not come, with a button that tries again. */
  sayFailure?(retry: () => void): HTMLElement
}

/** What is behind an element's members: the real thing, or the loader's stand-in for it. */
export interface Widget {
  connect(): void
  disconnect(): void
  /** An attribute or a property has changed. */
  invalidate(): void
  get(getter: string): unknown
  call(method: string, argument?: unknown): unknown
  /** Settles once the element has drawn what it was asked for. */
  ready(): Promise<void>
}

/** The default export of a tag's module. */
export interface ElementCode {
  face: Face
  attributes: readonly string[]
  /** Gives the class of the tag a property for each attribute. */
  addProperties(prototype: HTMLElement): void
  createWidget(shell: Shell): Widget
  /** Fetches what this element needs besides, such as its language. Undefined if nothing is missing. */
  fetchMissing(shell: Shell): Promise<unknown> | undefined
}

/** An element's `lang`, or the nearest one around it, through shadow roots too. */
export function langAt(element: Element): string {
  const { host } = element.getRootNode() as Partial<ShadowRoot>
  return element.closest('[lang]')?.getAttribute('lang') ?? (host instanceof Element ? langAt(host) : '')
}
