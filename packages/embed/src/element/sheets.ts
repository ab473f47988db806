const sheets = new WeakMap<Document, Map<string, CSSStyleSheet>>()

/**
 * The one sheet with this text for the root's document, so that a hundred elements parse it once. A constructed sheet
 * passes a policy that forbids inline styles. jsdom, in which hosts run their tests, has none, and lays nothing out.
 */
export function sheetOf(root: ShadowRoot, css: string): CSSStyleSheet | undefined {
  if (!root.adoptedStyleSheets) return
  const { ownerDocument } = root
  const known = sheets.get(ownerDocument) ?? new Map<string, CSSStyleSheet>()
  if (!known.has(css)) {
    const sheet = new (ownerDocument.defaultView ?? window).CSSStyleSheet()
    // The condition always holds, but an extension that darkens pages takes it for printing, and leaves the rules alone.
    sheet.replaceSync(`@media print, not print {${css}}`)
    sheets.set(ownerDocument, known.set(css, sheet))
  }
  return known.get(css)
}
