import { readAttributes, readJson } from './attributes'
import { createDispatcher } from './events'
import { camelCase, type ElementCode, type Shell, type Widget } from './face'
import type { ElementKind, Reading } from './kind'
import { fetchLanguage, isMissingLanguage, languageOf, watchLanguage } from './languages'
import { sheetOf } from './sheets'
import { createWait } from './wait'

/** What a field fires as it is edited. These cross a shadow root, and a form around the element would take them for its own. */
const FIELD_EVENTS = ['beforeinput', 'input']

/** The updates of removed elements. They go first, so that one that takes their place finds their saved game free. */
const leaving: (() => void)[] = []

function readElement<Props extends object, Handle>(
  { element, objects }: Shell,
  kind: ElementKind<Props, Handle>,
): Reading<Props> {
  const attributes = new Map([...element.attributes].map(({ name, value }) => [name, value]))
  const jsonNames = kind.objects.filter((name) => kind.attributes.includes(name) && !kind.readsText?.includes(name))
  const json = readAttributes(attributes, Object.fromEntries(jsonNames.map((name) => [name, readJson])))
  const { props, problems } = kind.read(attributes, { ...json.props, ...objects }, kind.readContent?.(element) ?? '')
  const language = languageOf(element)
  const { labels } = props as { labels?: object }
  return {
    props: language ? { ...props, labels: { ...language, ...labels } } : props,
    problems: [...json.problems, ...problems],
  }
}

function fetchMissing<Props extends object, Handle>(element: Element, kind: ElementKind<Props, Handle>, props: Props) {
  const missing = [fetchLanguage(element), kind.fetchMissing?.(props)]
  return missing.some(Boolean) ? Promise.all(missing) : undefined
}

/** Keeps an element's shadow root in step with its attributes, its properties and its place in the page. */
function createWidget<Props extends object, Handle>(shell: Shell, kind: ElementKind<Props, Handle>): Widget {
  const { element, root, objects } = shell
  const report = (error: unknown) => console.error(`<${kind.tag}>`, error)
  const show = kind.createView(root, report)
  const tell = createDispatcher(element)
  const wait = createWait(shell, report, invalidate)
  let handle: Handle | undefined
  let shown: Props | undefined
  let reading: Reading<Props> | undefined
  let reported: string[] = []
  let warnedLanguage = ''
  let drawn: unknown
  let isStale = false
  let isDrawing = false
  let stopWatching: (() => void) | undefined

  for (const type of FIELD_EVENTS) root.addEventListener(type, (event) => event.stopPropagation())
  if (kind.readContent) {
    new MutationObserver(invalidate).observe(element, { subtree: true, childList: true, characterData: true })
  }

  const read = () => readElement(shell, kind)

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
    if (!wait.isNeeded(fetchMissing(element, kind, props))) shown = props
    for (const problem of problems) if (!reported.includes(problem)) console.error(`<${kind.tag}> ${problem}`)
    reported = problems
    warnOfMissingLanguage()
    if (!shown) return
    isDrawing = true
    try {
      drawn = show(shown, { suspended: !element.isConnected, tell, link: (given) => (handle = given) })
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

  /** Applies the host's changes first, so that a call reaches the game that they ask for. */
  function currentHandle() {
    update()
    return handle
  }

  return {
    invalidate,

    read(name) {
      const { props } = (reading ??= read())
      const { options, handling } = props as { options?: object; handling?: object }
      return Reflect.get({ ...props, ...options, ...handling }, camelCase(name))
    },

    get(getter) {
      const handle = currentHandle()
      return handle ? kind.getters[getter]!(handle) : null
    },

    call(method, argument) {
      update()
      const call = () => (currentHandle() ? kind.methods[method]!(handle!, argument as never) : false)
      if (method !== 'focus') return wait.putOff(call) ? false : call()
      HTMLElement.prototype.focus.call(element, argument as FocusOptions)
      if (handle) kind.focus?.(handle)
    },

    async ready() {
      if (wait.hasFailed()) invalidate()
      update()
      await wait.end()
      await drawn
    },

    connect() {
      // A sheet is lost in a move to another document.
      const sheet = sheetOf(root, kind.css)
      if (sheet && !root.adoptedStyleSheets.length) root.adoptedStyleSheets = [sheet]
      stopWatching ??= watchLanguage(element, invalidate)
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

/** Makes the default export of a tag's module. */
export function elementOf<Props extends object, Handle>(kind: ElementKind<Props, Handle>): ElementCode {
  const { tag, attributes, texts = [], objects } = kind
  const methods = [...Object.keys(kind.methods), ...(kind.focus ? ['focus'] : [])]
  return {
    face: { tag, attributes, texts, objects, getters: Object.keys(kind.getters), methods },
    createWidget: (shell) => createWidget(shell, kind),
    fetchMissing: (shell) => fetchMissing(shell.element, kind, readElement(shell, kind).props),
  }
}
