import { useId, useState } from 'react'
import { useDialogWords } from '../words/dialogs'

const MAX_MS = 1000

interface IntervalFieldProps {
  /** The name that players know, such as DAS. */
  name: string
  /** What it is, in plain words. */
  meaning: string
  value: number
  /** The slider covers the values that are in common use. Any other can be typed. */
  sliderMax: number
  onChange(value: number): void
}

/** Reads milliseconds as people type them: with spaces, full-width digits or the unit. */
function readInterval(text: string): number | null {
  const digits = /^\s*(\d+)\s*(ms)?\s*$/i.exec(text.normalize('NFKC'))?.[1]
  return digits && Number(digits) <= MAX_MS ? Number(digits) : null
}

/** One handling value, as a slider and as a number to type. */
export function IntervalField({ name, meaning, value, sliderMax, onChange }: IntervalFieldProps) {
  const words = useDialogWords()
  const noteId = useId()
  const [typing, setTyping] = useState<{ text: string; valueBefore: number } | null>(null)
  const [wasRefused, setRefused] = useState(false)
  const isBad = wasRefused || (!!typing?.text.trim() && readInterval(typing.text) === null)

  function type(text: string) {
    const valueBefore = typing?.valueBefore ?? value
    setTyping({ text, valueBefore })
    setRefused(false)
    // On the way to 1500 the field held 150, which the player never meant.
    onChange(readInterval(text) ?? valueBefore)
  }

  function leave() {
    setRefused(isBad)
    setTyping(null)
  }

  return (
    <div className="blocks-interval">
      <span aria-hidden>
        {name} <small>{meaning}</small>
      </span>
      <input
        type="range"
        max={sliderMax}
        value={Math.min(value, sliderMax)}
        aria-label={meaning}
        aria-valuetext={words('milliseconds', { count: value })}
        onChange={(event) => {
          setRefused(false)
          onChange(Number(event.currentTarget.value))
        }}
      />
      <input
        type="text"
        inputMode="numeric"
        value={typing?.text ?? value}
        aria-label={words('inMilliseconds', { name })}
        aria-invalid={isBad && !wasRefused}
        aria-describedby={isBad ? noteId : undefined}
        onFocus={(event) => event.currentTarget.select()}
        onChange={(event) => type(event.currentTarget.value)}
        onBlur={leave}
      />
      <small aria-hidden>{words('milliseconds', { count: '' }).trim()}</small>
      {isBad && (
        <small id={noteId} role="alert">
          {words('millisecondsWanted', { max: String(MAX_MS) })}
        </small>
      )}
    </div>
  )
}
