import type { Labels } from '@blocks/react'
import type { DiagramContent } from '@blocks/react/internal'
import type { Attributes, Reading } from '../element/kind'

export interface BoardProps extends DiagramContent {
  fumen?: string
  playable?: boolean
  label?: string
  labels?: Labels
}

/** The text between the tags. An editor may have ended its lines with `<br>`, or made each a paragraph. */
export function textIn(node: Node): string {
  if (node.nodeType === node.TEXT_NODE) return node.nodeValue!
  const text = [...node.childNodes].map(textIn).join('')
  return /^(BR|P|DIV)$/.test(node.nodeName) ? `\n${text}\n` : text
}

/** A value that is not of its kind is passed on as it is, so that the diagram says what is wrong with it. */
function fromJson(text: string | undefined) {
  try {
    return JSON.parse(text!)
  } catch {
    return text?.toLowerCase()
  }
}

export function readBoard(
  attributes: Attributes,
  objects: Record<string, unknown>,
  content: string,
): Reading<BoardProps> {
  const text = (name: string) => attributes.get(name)?.trim() || undefined
  const props = {
    board: text('board') ?? content,
    ...Object.fromEntries(['fumen', 'next', 'hold', 'outline', 'label'].map((name) => [name, text(name)])),
    ...Object.fromEntries(['page', 'height', 'pieces', 'theme'].map((name) => [name, fromJson(text(name))])),
    playable: attributes.has('playable') && fromJson(text('playable')) !== false,
    ...objects,
  }
  return { props, problems: [] }
}
