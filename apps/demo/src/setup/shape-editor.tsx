import type { Shapes } from '@blocks/core'
import { Well } from '@blocks/react'
import { useRef, useState, type AriaAttributes } from 'react'
import { PasteField, SelectField } from '../controls/fields'
import { fill, useWords } from '../words/context'
import { words } from './rule-words'
import { ShapeGrid } from './shape-grid'
import { freeLetter, picturesOf, readShapes, resized, SIDES, toggled } from './shapes'
import './shapes.css'

interface ShapeEditorProps extends AriaAttributes {
  /** The shapes as JSON, which may be wrong. */
  value: string
  onChange(value: string): void
}

/** Draws shapes square by square. Their JSON stands below, to be copied or pasted. */
export function ShapeEditor({ value, onChange, ...marks }: ShapeEditorProps) {
  const say = useWords(words)
  const { shapes } = readShapes(value)
  return (
    <div className="shape-editor stack">
      {shapes && <Drawing shapes={shapes} onChange={(changed) => onChange(JSON.stringify(changed))} />}
      <PasteField label={say.shapes} rows={3} data-first={undefined} {...{ value, onChange }} {...marks} />
    </div>
  )
}

function Drawing({ shapes, onChange }: { shapes: Shapes; onChange(shapes: Shapes): void }) {
  const say = useWords(words)
  const list = useRef<HTMLDivElement>(null)
  const [picked, pick] = useState('')
  const kinds = Object.keys(shapes)
  const kind = kinds.includes(picked) ? picked : kinds[0]!
  const shape = shapes[kind]!
  const pictures = picturesOf(shape)
  const spare = freeLetter(shapes)
  const change = (changed: Shapes[string]) => onChange({ ...shapes, [kind]: changed })

  function add() {
    onChange({ ...shapes, [spare!]: '.../.X./...' })
    pick(spare!)
  }

  function remove() {
    onChange(Object.fromEntries(Object.entries(shapes).filter(([other]) => other !== kind)))
    // This button is about to be disabled, and would take the focus with it.
    if (kinds.length === 2) list.current!.querySelector<HTMLElement>('[aria-pressed=false]')!.focus()
  }

  return (
    <>
      <div ref={list} className="shape-list">
        {kinds.map((letter) => (
          <button
            key={letter}
            type="button"
            className="button"
            aria-label={fill(say.shape, { kind: letter })}
            aria-pressed={letter === kind}
            onClick={() => pick(letter)}
          >
            <Well
              aria-hidden
              pieces={{ [letter]: 'X' }}
              board={picturesOf(shapes[letter]!)[0]!.replaceAll('X', letter).replaceAll('/', ' ')}
            />
            {letter}
          </button>
        ))}
      </div>
      <div className="shape-drawing">
        {pictures.map((picture, state) => (
          <ShapeGrid
            key={state}
            label={fill(pictures.length > 1 ? say.shapeTurned : say.shape, { kind, degrees: 90 * state })}
            picture={picture}
            onToggle={(square) => change(toggled(shape, state, square))}
          />
        ))}
        <div className="stack">
          <SelectField
            label={say.shapeSide}
            value={String(pictures[0]!.split('/').length)}
            choices={SIDES.map((side) => [String(side), `${side} × ${side}`] as const)}
            onChange={(side) => change(resized(shape, Number(side)))}
          />
          <div className="actions">
            <button type="button" className="button" disabled={!spare} onClick={add}>
              {say.addShape}
            </button>
            <button type="button" className="button" disabled={kinds.length < 2} onClick={remove}>
              {fill(say.removeShape, { kind })}
            </button>
          </div>
        </div>
      </div>
    </>
  )
}
