/**
 * Runs in the page. Does to a game what a browser's translator does, now and whenever new text appears: it puts `<font>`
 * elements in place of each text node. The text stays the same, so that tests can read it.
 */
export function translate(root) {
  function replaceTexts() {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT)
    const texts = []
    while (walker.nextNode()) texts.push(walker.currentNode)
    for (const text of texts.filter(({ parentElement }) => !parentElement.closest('font, option, svg'))) {
      const font = document.createElement('font')
      font.appendChild(document.createElement('font')).append(text.data)
      text.replaceWith(font)
    }
  }
  new MutationObserver(replaceTexts).observe(root, { childList: true, characterData: true, subtree: true })
  replaceTexts()
}
