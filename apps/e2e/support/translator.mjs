/**
 * Runs in a page, and treats it as a browser's translator does: each text node, now and later, is replaced by a copy
 * inside two `<font>` elements. The words stay the same, so that the page can be compared with one that was left alone.
 */
export function translate() {
  function wrapAll() {
    const walker = document.createTreeWalker(document, NodeFilter.SHOW_TEXT)
    const texts = []
    while (walker.nextNode()) texts.push(walker.currentNode)
    for (const text of texts) {
      if (!text.data.trim() || text.parentElement.closest('head, font, script, style, textarea, option, svg')) continue
      const outer = document.createElement('font')
      outer.append(Object.assign(document.createElement('font'), { textContent: text.data }))
      text.replaceWith(outer)
    }
  }
  new MutationObserver(wrapAll).observe(document, { childList: true, characterData: true, subtree: true })
}

/**
 * Runs in a page, and lists the texts that React holds by their text node, which is so for any that shares its element.
 * A translator takes that node away, after which React updates a copy that is not on the page, or throws.
 */
export function textsAtRisk() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT)
  const found = []
  while (walker.nextNode()) {
    const text = walker.currentNode
    const isHeld = Object.keys(text).some((key) => key.startsWith('__reactFiber'))
    // An option can hold no element, so its text is not wrapped.
    if (isHeld && text.data.trim() && !text.parentElement.matches('option'))
      found.push(`${text.data} in ${text.parentElement.cloneNode().outerHTML}`)
  }
  return found
}
