/** What a page can see of an element before its code has come: its names. The build copies this into `blocks.js`. */
export interface Face {
  tag: string
  /** Each also becomes a property, in camel case. */
  attributes: readonly string[]
  /** Those of `attributes` whose property is text, even where that text is a number. */
  texts: readonly string[]
  /** Properties that hold objects. One that is also among `attributes` can be given there as JSON. */
  objects: readonly string[]
  getters: readonly string[]
  methods: readonly string[]
}

/** What an element has before any code draws it. */
export interface Shell {
  element: HTMLElement
  root: ShadowRoot
  /** The properties that hold objects, as the host has set them. */
  objects: Record<string, unknown>
  /** From the loader: makes the message that a file did not come, with a button that tries again. */
  sayFailure?(retry: () => void): HTMLElement
}

/** What is behind an element's properties and methods: the real thing, or the loader's stand-in for it. */
export interface Widget {
  connect(): void
  disconnect(): void
  /** An attribute or a property has changed. */
  invalidate(): void
  /** What was read from an attribute that has this text. */
  read(name: string, text: string): unknown
  get(getter: string): unknown
  call(method: string, argument?: unknown): unknown
  /** Settles once the element has drawn what it was asked for. */
  ready(): Promise<void>
}

/** The default export of a tag's module. */
export interface ElementCode {
  face: Face
  createWidget(shell: Shell): Widget
  /** Fetches what this element needs besides, such as its language. Undefined if nothing is missing. */
  fetchMissing(shell: Shell): Promise<unknown> | undefined
}

export const camelCase = (name: string) => name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase())

/** An element's `lang`, or the nearest one around it, through shadow roots too. */
export function langAt(element: Element): string {
  const { host } = element.getRootNode() as Partial<ShadowRoot>
  return element.closest('[lang]')?.getAttribute('lang') ?? (host instanceof Element ? langAt(host) : '')
}
