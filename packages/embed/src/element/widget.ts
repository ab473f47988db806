import { createDispatcher } from './events'
import type { ElementCode, Shell, Widget } from './face'
import { inputsFor, type Inputs } from './inputs'
import type { ElementKind } from './kind'
import { fetchLanguage, isMissingLanguage, languageOf, watchLanguage } from './languages'
import { partsOf, watchStyles } from './late-styles'
import { sheetOf } from './sheets'
import { createWait } from './wait'

/** What a field fires as it is edited. These cross a shadow root, and a form around the element would take them for its own. */
const FIELD_EVENTS = ['beforeinput', 'input']

/** The updates of removed elements. They go first, so that one that takes their place finds their saved game free. */
const leaving: (() => void)[] = []

function fetchMissing<Props extends object, Handle>(element: Element, kind: ElementKind<Props, Handle>, props: Props) {
  const missing = [fetchLanguage(element), kind.fetchMissing?.(props)]
  return missing.some(Boolean) ? Promise.all(missing) : undefined
}

/** Keeps an element's shadow root in step with its attributes, its properties and its place in the page. */
function createWidget<Props extends object, Handle>(
  shell: Shell,
  kind: ElementKind<Props, Handle>,
  inputs: Inputs<Props>,
): Widget {
  const { element, root } = shell
  const report = (error: unknown) => console.error(`<${kind.tag}>`, error)
  const show = kind.createView(root, report)
  const tell = createDispatcher(element)
  const wait = createWait(shell, report, inputs.forget)
  let handle: Handle | undefined
  let shown: Props | undefined
  let reported: string[] = []
  let warnedLanguage = ''
  let drawn: unknown
  let isStale = false
  let isDrawing = false
  let watching: (() => void)[] | undefined

  // A field in a slot is the host's.
  const keepInside = (event: Event) => root.contains(event.target as Node) && event.stopPropagation()
  for (const type of FIELD_EVENTS) root.addEventListener(type, keepInside)
  inputs.onChange = redraw
  // What was read before some code had come may not have been checked.
  inputs.forget()

  function adoptStyles() {
    if (root.adoptedStyleSheets) root.adoptedStyleSheets = partsOf(kind.css).map((part) => sheetOf(root, part)!)
  }

  /** The host's own words go over those of the language. */
  function withLanguage(props: Props): Props {
    const language = languageOf(element)
    return language ? { ...props, labels: { ...language, ...(props as { labels?: object }).labels } } : props
  }

  /** A language's script may come at any place in the page, so this waits until the page has loaded. */
  function warnOfMissingLanguage() {
    const { lang, ownerDocument } = element
    if (lang === warnedLanguage || inputs.objects.labels || !isMissingLanguage(lang)) return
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
    inputs.catchUp()
    // A listener may ask for the game while it is being drawn. What it changed is drawn next.
    if (!isStale || isDrawing || !(element.isConnected || handle)) return
    isStale = false
    const { props, problems } = inputs.read()
    if (!wait.isNeeded(fetchMissing(element, kind, props))) shown = withLanguage(props)
    for (const problem of problems) if (!reported.includes(problem)) console.error(`<${kind.tag}> ${problem}`)
    reported = problems
    warnOfMissingLanguage()
    if (!shown) return
    isDrawing = true
    try {
      drawn = show(shown, { element, suspended: !element.isConnected, tell, link: (given) => (handle = given) })
    } finally {
      isDrawing = false
    }
  }

  /** Waits for the host's script to finish, so that several changes, or a move, are one update. */
  function redraw() {
    isStale = true
    queueMicrotask(update)
  }

  /** Applies the host's changes first, so that a call reaches the game that they ask for. */
  function currentHandle() {
    update()
    return handle
  }

  return {
    invalidate: redraw,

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
      if (wait.hasFailed()) redraw()
      update()
      await wait.end()
      await drawn
    },

    connect() {
      // A sheet is lost in a move to another document.
      if (!root.adoptedStyleSheets?.length || partsOf(kind.css).length > 1) adoptStyles()
      watching ??= [watchLanguage(element, redraw), watchStyles(adoptStyles)]
      redraw()
    },

    disconnect() {
      for (const stop of watching ?? []) stop()
      watching = undefined
      leaving.push(update)
      redraw()
    },
  }
}

/** Makes the default export of a tag's module. */
export function elementOf<Props extends object, Handle>(kind: ElementKind<Props, Handle>): ElementCode {
  const { tag, attributes, objects } = kind
  const methods = [...Object.keys(kind.methods), ...(kind.focus ? ['focus'] : [])]
  const { inputsOf, addProperties } = inputsFor(kind)
  return {
    face: { tag, objects, getters: Object.keys(kind.getters), methods },
    attributes,
    addProperties,
    createWidget: (shell) => createWidget(shell, kind, inputsOf(shell.element)),
    fetchMissing: ({ element }) => fetchMissing(element, kind, inputsOf(element).read().props),
  }
}
