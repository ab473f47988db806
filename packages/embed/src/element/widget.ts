import { readAttributes, readJson } from './attributes'
import { createDispatcher } from './events'
import type { ElementKind, Reading } from './kind'
import { isMissingLanguage, languageOf, watchLanguages } from './languages'
import { createView } from './view'

/** What a field fires as it is edited. These cross a shadow root, and a form around the element would take them for its own. */
const FIELD_EVENTS = ['beforeinput', 'input']

/** The updates of removed elements. They go first, so that one that takes their place finds their saved game free. */
const leaving: (() => void)[] = []

/** A constructed sheet passes a policy that forbids inline styles. It belongs to one document. */
function adoptStyles(root: ShadowRoot, css: string) {
  // jsdom, in which hosts run their tests, has no such list, and lays nothing out.
  if (!root.adoptedStyleSheets || root.adoptedStyleSheets.length) return
  const sheet = new (root.ownerDocument.defaultView ?? window).CSSStyleSheet()
  sheet.replaceSync(css)
  root.adoptedStyleSheets = [sheet]
}

/** Keeps an element's shadow root in step with its attributes, its properties and its place in the page. */
export function createWidget<Props extends object, Handle>(element: HTMLElement, kind: ElementKind<Props, Handle>) {
  const root = element.attachShadow({ mode: 'open', delegatesFocus: true })
  const show = createView(root, (error) => console.error(`<${kind.tag}>`, error))
  const tell = createDispatcher(element)
  const objects: Record<string, unknown> = {}
  let handle: Handle | undefined
  let reading: Reading<Props> | undefined
  let reported: string[] = []
  let warnedLanguage = ''
  let isStale = false
  let isDrawing = false
  let stopWatching: (() => void) | undefined

  for (const type of FIELD_EVENTS) root.addEventListener(type, (event) => event.stopPropagation())

  function read(): Reading<Props> {
    const attributes = new Map([...element.attributes].map(({ name, value }) => [name, value]))
    const jsonNames = kind.objects.filter((name) => kind.attributes.includes(name) && !kind.readsText?.includes(name))
    const json = readAttributes(attributes, Object.fromEntries(jsonNames.map((name) => [name, readJson])))
    const { props, problems } = kind.read(attributes, { ...json.props, ...objects })
    const language = languageOf(element)
    const { labels } = props as { labels?: object }
    return {
      props: language ? { ...props, labels: { ...language, ...labels } } : props,
      problems: [...json.problems, ...problems],
    }
  }

  /** A language's script may come at any place in the page, so this waits until the page has loaded. */
  function warnOfMissingLanguage() {
    const { lang, ownerDocument } = element
    if (lang === warnedLanguage || objects.labels || !isMissingLanguage(lang)) return
    if (ownerDocument.readyState !== 'complete') {
      return ownerDocument.addEventListener('readystatechange', warnOfMissingLanguage, { once: true })
    }
    warnedLanguage = lang
    console.warn(`<${kind.tag}> is in English until the script for lang="${lang}" loads, such as blocks-lang-de.js.`)
  }

  function update() {
    // A host's test may have closed its jsdom since this was asked for.
    if (!globalThis.document) return
    for (const updateRemoved of leaving.splice(0)) updateRemoved()
    // A listener may ask for the game while it is being drawn. What it changed is drawn next.
    if (!isStale || isDrawing || !(element.isConnected || handle)) return
    isStale = false
    const { props, problems } = (reading ??= read())
    for (const problem of problems) if (!reported.includes(problem)) console.error(`<${kind.tag}> ${problem}`)
    reported = problems
    warnOfMissingLanguage()
    isDrawing = true
    try {
      show(kind.draw(props, { suspended: !element.isConnected, tell, link: (given) => (handle = given) }))
    } finally {
      isDrawing = false
    }
  }

  /** Waits for the host's script to finish, so that several changes, or a move, are one update. */
  function invalidate() {
    reading = undefined
    isStale = true
    queueMicrotask(update)
  }

  return {
    invalidate,
    props: () => (reading ??= read()).props,
    getObject: (name: string) => objects[name],

    setObject(name: string, value: unknown) {
      if (value === undefined) delete objects[name]
      else objects[name] = value
      invalidate()
    },

    /** Applies the host's changes first, so that a call reaches the game that they ask for. */
    handle() {
      update()
      return handle
    },

    connect() {
      adoptStyles(root, kind.css)
      stopWatching ??= watchLanguages(invalidate)
      invalidate()
    },

    disconnect() {
      stopWatching?.()
      stopWatching = undefined
      leaving.push(update)
      invalidate()
    },
  }
}
