import { useState, type CSSProperties, type KeyboardEvent } from 'react'
import { fill, useWords } from '../words/context'
import { words } from './rule-words'

interface ShapeGridProps {
  label: string
  picture: string
  onToggle(square: number): void
}

/** One picture's squares as switches. It is one stop for Tab, and the arrows move within it. */
export function ShapeGrid({ label, picture, onToggle }: ShapeGridProps) {
  const say = useWords(words)
  const side = picture.split('/').length
  const squares = [...picture.replaceAll('/', '')]
  const [focused, setFocused] = useState(0)
  const cursor = focused < squares.length ? focused : 0

  function move(event: KeyboardEvent) {
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -side, ArrowDown: side }[event.key]
    if (!step) return
    event.preventDefault()
    event.currentTarget.querySelectorAll('button')[cursor + step]?.focus()
  }

  return (
    <div
      className="shape-grid"
      role="group"
      aria-label={label}
      style={{ '--side': side } as CSSProperties}
      onKeyDown={move}
    >
      {squares.map((mark, square) => (
        <button
          key={square}
          type="button"
          tabIndex={square === cursor ? 0 : -1}
          aria-pressed={mark === 'X'}
          aria-label={fill(say.square, { row: Math.floor(square / side) + 1, column: (square % side) + 1 })}
          onFocus={() => setFocused(square)}
          onClick={() => onToggle(square)}
        />
      ))}
    </div>
  )
}
