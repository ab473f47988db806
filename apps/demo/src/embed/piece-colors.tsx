import { shapesOf } from '@blocks/core'
import { Diagram } from '@blocks/react'
import { useLayoutEffect, useRef, useState } from 'react'
import type { Embedding } from './design'
import { colorsOf } from './markup'

/** A theme may mix its colours, which a browser then gives as shares of 1. */
const asRgb = (color: string) =>
  color.replace(
    /^color\(srgb (.+)\)$/,
    (_, shares: string) => `rgb(${shares.split(' ').map((share) => 255 * Number(share))})`,
  )

/** The letters of the pieces that a brand leaves to its theme. */
function lettersLeft(embedding: Embedding, pieces: Parameters<typeof shapesOf>[0]['pieces']) {
  const { brand, files = {} } = embedding
  if (!brand || '--blocks-piece' in colorsOf(embedding) || files.piece) return []
  const hasPicture = (letter: string) => !!Reflect.get(files, letter.toLowerCase())
  return shapesOf({ pieces }).flatMap(({ kind }) => (hasPicture(kind) ? [] : kind))
}

/** Their colours, by letter. Only the stylesheet knows them, so they are read from `sample`, which must be drawn. */
export function usePieceColors(embedding: Embedding) {
  const { options, rules, theme } = embedding.game
  const pieces = rules?.pieces ?? options?.pieces ?? 'tetrominoes'
  const board = lettersLeft(embedding, pieces)
    .map((letter) => `${letter}...`)
    .join('\n')
  const box = useRef<HTMLDivElement>(null)
  const [colors, setColors] = useState<Record<string, string>>({})

  useLayoutEffect(() => {
    const cells = [...(box.current?.querySelectorAll<HTMLElement>('[data-kind]') ?? [])]
    setColors(
      Object.fromEntries(cells.map((cell) => [cell.dataset.kind, asRgb(getComputedStyle(cell).backgroundColor)])),
    )
  }, [board, theme])

  const sample = board && (
    <div ref={box} hidden>
      <Diagram board={board} pieces={pieces} theme={theme} />
    </div>
  )
  return { colors, sample }
}
