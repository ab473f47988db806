/** Runs in the page. Lists what is wrong with a game's layout, as it is drawn. */
export function findFaults(root) {
  const faults = new Set()
  const all = (selector) => [...root.querySelectorAll(selector)].filter((element) => element.checkVisibility())
  const boxOf = (element) => element.getBoundingClientRect()
  const nameOf = ({ dataset, localName, textContent }) =>
    dataset.part ?? dataset.action ?? dataset.tool ?? dataset.overlay ?? `${localName} "${textContent.slice(0, 30)}"`
  const beyondSides = (inner, outer) => Math.max(outer.left - inner.left, inner.right - outer.right)
  const beyond = (inner, outer) =>
    Math.max(beyondSides(inner, outer), outer.top - inner.top, inner.bottom - outer.bottom)
  const report = (pixels, fault, allowed = 1) => pixels > allowed && faults.add(`${fault} by ${Math.round(pixels)} px`)

  // The room that a part takes is that of what it draws, which may be more than its own box.
  const solids = all(
    '[data-part=well], [data-part=preview] [role=img], [data-part=hold] [role=img], [data-tool], [part~=stat], [part~=key]',
  ).filter((element) => !element.closest('[data-overlay], [role=dialog], [part=menu]'))
  const solidName = (element) => nameOf(element.matches('[role=img]') ? element.closest('[data-part]') : element)
  const overlap = (a, b) =>
    Math.min(
      Math.min(a.right, b.right) - Math.max(a.left, b.left),
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top),
    )

  for (const element of [...solids, ...all('[part~=body], [data-overlay], [role=dialog], [part=menu]')]) {
    report(beyond(boxOf(element), boxOf(root)), `${solidName(element)} leaves the game's box`)
  }
  for (const [index, one] of solids.entries()) {
    const screen = one.closest('[part~=screen]')
    if (screen) report(beyond(boxOf(one), boxOf(screen)), `${solidName(one)} leaves the screen`)
    for (const other of solids.slice(index + 1)) {
      report(overlap(boxOf(one), boxOf(other)), `${solidName(one)} overlaps ${solidName(other)}`)
    }
  }
  for (const grille of all('.blocks-grille')) {
    for (const key of all('.blocks-key > *')) report(overlap(boxOf(grille), boxOf(key)), 'the grille overlaps a key')
  }
  for (const cell of all('[data-part=preview] [data-kind], [data-part=hold] [data-kind]')) {
    const part = cell.closest('[data-part]')
    report(beyond(boxOf(cell), boxOf(part)), `a piece leaves ${nameOf(part)}`)
    if (boxOf(cell).width < 2) faults.add(`the cells of ${nameOf(part)} are under 2 px`)
  }
  for (const cell of all('[data-kind], [data-part=well] [role=img] > * > :first-child')) {
    report(Math.abs(boxOf(cell).width - boxOf(cell).height), 'a cell is not square', 0.1)
  }
  for (const key of matchMedia('(pointer: coarse)').matches ? all('[data-action]') : []) {
    report(44 - Math.min(key.offsetWidth, key.offsetHeight), `${nameOf(key)} is under 44 px`, 0)
  }

  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT)
  while (texts.nextNode()) {
    const { parentElement: parent, data } = texts.currentNode
    // A callout may stand beside the well that it is part of.
    const holder =
      (parent.closest('[part=callout]') && parent.closest('[part~=screen]')) ??
      parent.closest('button, [part~=stat], [data-overlay], [role=dialog], [data-part]')
    if (!data.trim() || !parent.checkVisibility() || boxOf(parent).height <= 1 || holder === root) continue
    const range = new Range()
    range.selectNode(texts.currentNode)
    const isClipped = getComputedStyle(parent).textOverflow === 'ellipsis'
    if (isClipped) report(boxOf(range).width - boxOf(parent).width, `"${data}" is cut short`, 0.05)
    else report(beyondSides(boxOf(range), boxOf(holder)), `"${data}" is too wide`)
    if (holder.matches('button')) report(boxOf(parent).height - boxOf(holder).height, `"${data}" is too tall`)
    // Japanese and Chinese may break anywhere.
    for (const { 0: word, index } of data.matchAll(/\p{Script=Latin}+/gu)) {
      range.setStart(texts.currentNode, index)
      range.setEnd(texts.currentNode, index + word.length)
      const lines = new Set([...range.getClientRects()].filter(({ width }) => width).map(({ top }) => Math.round(top)))
      if (lines.size > 1) faults.add(`"${word}" is broken across lines`)
    }
  }
  for (const scroller of all('[role=dialog] > *, [data-overlay]')) {
    report(scroller.scrollWidth - scroller.clientWidth, `${nameOf(scroller)} scrolls sideways`)
  }
  const { scrollWidth, clientWidth } = document.documentElement
  report(scrollWidth - clientWidth, 'the page scrolls sideways', 0)
  return [...faults]
}

/** Whatever overflows, overlaps, is not square or is too small for a thumb. Empty when all is well. */
export const layoutFaults = (game) => game.root.evaluate(findFaults)
