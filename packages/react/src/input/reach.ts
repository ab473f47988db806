// Whether the keyboard reaches a game. The keys, the gamepads and the pause all go by these answers.

/** Where keys and gamepads can count. */
export const KEYBOARD_SCOPES = ['focus', 'page', 'none'] as const
export type KeyboardScope = (typeof KEYBOARD_SCOPES)[number]

/** Keys typed in these are never the game's. */
const FIELDS = [
  '.blocks-slot',
  'input:not([type=button], [type=submit], [type=reset])',
  'textarea, select, iframe',
  '[contenteditable]:not([contenteditable=false])',
].join()
const BOXES = 'dialog, [role=dialog], [role=alertdialog], [aria-modal=true]'
/** A page-wide game lets the keys that it has no use for go on to others. */
const OTHER_GAMES = '[data-keyboard=focus]'

/** An element and all around it, through shadow roots and slots. */
export function pathOf(element: Element | null): Element[] {
  if (!element) return []
  const { assignedSlot, parentElement, parentNode } = element
  return [element, ...pathOf(assignedSlot ?? parentElement ?? (parentNode as ShadowRoot | null)?.host ?? null)]
}

function focusedIn(scope: Document | ShadowRoot): Element | null {
  const element = scope.activeElement
  return (element?.shadowRoot && focusedIn(element.shadowRoot)) ?? element
}

/** The element that has the focus, and all around it. */
const focusPath = (root: Element) => pathOf(focusedIn(root.ownerDocument))

export const hasFocus = (root: Element) => root.contains((root.getRootNode() as Document | ShadowRoot).activeElement)

/** Whether keys typed at the start of this path are the game's to consider. */
export function reaches(root: Element, scope: KeyboardScope, path: readonly EventTarget[]): boolean {
  if (scope === 'none') return false
  if (path[0] === root) return true
  const isIn = (selector: string) => (node: EventTarget) => (node as Element).matches?.(selector)
  if (path.some(isIn(FIELDS))) return false
  if (path.includes(root)) return true
  if (scope === 'focus') return false
  const around = pathOf(root)
  const isApart = (node: EventTarget) => !around.includes(node as Element)
  return !around.some(isIn('[inert]')) && !path.filter(isApart).some(isIn(`${BOXES}, ${OTHER_GAMES}`))
}

/** Whether the next key would reach the game. In a dialog of the game's own it counts as reached. */
export function hasKeys(root: Element, scope: KeyboardScope): boolean {
  const path = focusPath(root)
  return reaches(root, scope, path) || (scope !== 'none' && path.some(isOwnDialog) && path.includes(root))
}

export const isInField = (root: Element) => focusPath(root).some((element) => element.matches(FIELDS))

/** Whether the game is in a dialog or a popover of the host's, which Esc closes. */
export const isInHostsBox = (root: Element) => pathOf(root).some((element) => element.matches(`${BOXES}, [popover]`))

const isOwnDialog = (element: Element) => element.matches('.blocks-dialog')
