/** An element's attributes, as the page has them. */
export type Attributes = ReadonlyMap<string, string>

/** The props that attributes and properties come to, and what was wrong with those that were left out. */
export interface Reading<Props> {
  props: Props
  problems: string[]
}

/** What a drawing may know of its element, and ask of it. */
export interface Host<Handle> {
  element: HTMLElement
  /** The element is out of the page for now. */
  suspended: boolean
  /** Dispatches the event `blocks:` + `type`, in lower case. */
  tell(type: string, detail: object): void
  /** Gives the element the handle that its getters and methods work through. */
  link(handle: Handle): void
}

/** How an element's attributes and properties become its props. */
export interface Reads<Props> {
  /** Each also becomes a property, in camel case. */
  attributes: readonly string[]
  /** Properties that hold objects. One that is also among `attributes` can be given there as JSON. */
  objects: readonly string[]
  /** Those of `objects` whose attribute need not be JSON, and is left to `read`. */
  readsText?: readonly string[]
  /** Gives the text between the tags, if that counts. A change of it is then drawn. */
  readContent?(element: HTMLElement): string
  read(attributes: Attributes, objects: Record<string, unknown>, content: string): Reading<Props>
}

/** All that sets one element apart from another. `elementOf` does the rest. */
export interface ElementKind<Props extends object, Handle> extends Reads<Props> {
  tag: string
  css: string
  /**
   * Fetches the code that these props need, or gives undefined if all of it has come. Until it has, the element goes on
   * showing what it did, and a failure gets a message.
   */
  fetchMissing?(props: Props): Promise<unknown> | undefined
  /**
   * Returns the function that draws into this root: at once, or by the time that its promise settles. `withPreact` makes
   * one for components.
   */
  createView(root: ShadowRoot, report: (error: unknown) => void): (props: Props, host: Host<Handle>) => unknown
  /** Read-only properties. Each is null until the element has been in a page. */
  getters: Record<string, (handle: Handle) => unknown>
  /** Each does nothing, and returns false, until the element has been in a page. */
  methods: Record<string, (handle: Handle, argument: never) => unknown>
  /** Gives the keys to the game. A tag that has this is a stop for Tab even before its code has come. */
  focus?(handle: Handle): void
}
