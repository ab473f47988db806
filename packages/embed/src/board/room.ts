/** The size of a plain picture, whose text shows until it is drawn. A fumen's height is not known before it is read. */
export default (element: HTMLElement) => {
  const rows = (element.getAttribute('board') ?? element.textContent).match(/\S+/g) ?? []
  const side = (cells: number, more: number) => `calc(${cells}*var(--blocks-cell-size,20px) + ${more}px)`
  const width = side(rows[0]?.length ?? 10, 7)
  const height = side(
    Math.max(rows.length || 4, Number(element.getAttribute('height'))),
    element.matches('[next],[hold]') ? 28 : 7,
  )
  return `:host{display:inline-block;max-width:100%;vertical-align:middle}div{width:${width};max-width:100%;height:${height};overflow:hidden;font-family:monospace}`
}
