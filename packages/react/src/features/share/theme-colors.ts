import type { PictureColors } from '@blocks/core/picture'

/** How a game looks in the page, in terms that a canvas takes. */
export interface Look {
  colors: PictureColors & { background: string }
  ink: string
  font: string
}

/** Asks the browser what the theme and the host's variables come to inside this element. */
export function lookOf(within: Element): Look {
  const probe = within.appendChild(within.ownerDocument.createElement('i'))
  probe.hidden = true
  const style = getComputedStyle(probe)
  function colorOf(variable: string) {
    probe.style.color = `var(--_blocks-${variable})`
    return style.color
  }
  const surfaces = { background: colorOf('screen'), well: colorOf('well'), grid: colorOf('grid') }
  const ink = colorOf('ink')
  const tints = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'].map((kind) => {
    probe.dataset.tint = kind
    return [kind, colorOf('tint')]
  })
  const font = style.fontFamily
  probe.remove()
  return { colors: { ...surfaces, ...Object.fromEntries(tints) }, ink, font }
}
