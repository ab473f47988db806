import type { Picture } from '@blocks/core/picture'
import type { Words } from '../../base/labels'
import { diagramWords } from './words/en'

/** The few words that a diagram shares with the game, whose own it does not load. */
const shared = { next: 'Next', hold: 'Hold', notLoaded: 'This could not be loaded.', loadAgain: 'Try again' }

export const english = /* @__PURE__ */ Object.assign({}, diagramWords, shared)

export type DiagramWords = Words<keyof typeof english>

function describeRun(run: string, words: DiagramWords) {
  // These numbers are too small to need formatting, which would be much of the cost of a diagram.
  const count = String(run.length)
  const kind = run[0]!.toUpperCase()
  if (kind === '.') return words('diagramEmpty', { count })
  const cells = words(kind === 'G' ? 'diagramGarbage' : 'diagramCells', { count, kind })
  return kind === run[0] ? cells : words('diagramOutline', { cells })
}

/** A picture in sentences: its size, its pieces, and each row that has something in it, from the top down. */
export function describePicture({ rows, piece, hold, next }: Picture, words: DiagramWords): string {
  const describeRow = (row: string, y: number) => {
    const runs = row.match(/(.)\1*/g)!.map((run) => describeRun(run, words))
    return /[^.]/.test(row) && words('diagramRow', { row: String(y + 1), cells: runs.join(', ') })
  }
  const sentences = [
    words('diagram', { width: String(rows[0]!.length), height: String(rows.length) }),
    piece && words('diagramPiece', { kind: piece.kind }),
    hold && `${words('hold')}: ${hold.kind}`,
    next.length && `${words('next')}: ${next.map(({ kind }) => kind).join(', ')}`,
    ...rows.map(describeRow).reverse(),
  ]
  return `${sentences.filter(Boolean).join('. ')}.`
}
