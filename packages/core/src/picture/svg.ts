import { refuse } from '../errors'
import { toDrawing, type DrawingOptions, type Patch } from './drawing'
import type { Position } from './position'

/** The options of `toSvg`. */
export interface SvgOptions extends DrawingOptions {
  /** What a screen reader says for the picture. It stays text, whatever it holds. */
  readonly title?: string
}

/** What no XML file may hold, even escaped. */
const NOT_XML = /[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu

const ESCAPES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' }
const asText = (text: string) => text.replace(NOT_XML, '\ufffd').replace(/[&<>"]/g, (sign) => ESCAPES[sign]!)

const rect = ({ x, y, width, height, radius, color }: Patch) =>
  `<rect x="${x}" y="${y}" width="${width}" height="${height}"${radius ? ` rx="${radius}"` : ''} fill="${color}"/>`

/** A whole SVG as text, with no script, style or reference to anything outside it. */
export function toSvg(position: Position, options: SvgOptions = {}): string {
  const { width, height, patches } = toDrawing(position, options)
  const { title = '' } = options
  if (typeof title !== 'string') refuse('invalid-argument', 'options.title', 'text', title)
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img">`,
    title && `<title>${asText(title)}</title>`,
    ...patches.map(rect),
    '</svg>',
  ].join('')
}
