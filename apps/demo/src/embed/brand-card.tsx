import { useEffect, useEffectEvent, useState } from 'react'
import { CheckField, Problem, TextField } from '../controls/fields'
import { replaceParameters } from '../link/address'
import { fill, useLanguage, useWords } from '../words/context'
import { BRAND_COLORS, colorParameter, poorContrasts, poorPieces, readColor, SAMPLE_BRAND } from './brand'
import type { BrandColor } from './brand'
import type { Design, Embedding } from './design'
import { usePieceColors } from './piece-colors'
import { words as embedWords } from './words'

/** A drag changes the colour in every frame, and Safari allows ten changes of address a second. */
const PICK_EVERY_MS = 150

function Picker({ label, color, onPick }: { label: string; color: string; onPick(color: string): void }) {
  const [dragged, setDragged] = useState<string>()
  const isDragging = dragged !== undefined
  const pickLatest = useEffectEvent(() => {
    onPick(dragged!)
    setDragged(undefined)
  })

  useEffect(() => {
    if (!isDragging) return
    const timer = setTimeout(() => pickLatest(), PICK_EVERY_MS)
    return () => clearTimeout(timer)
  }, [isDragging])

  return (
    <input
      type="color"
      aria-label={label}
      value={dragged ?? color}
      onChange={({ target }) => setDragged(target.value)}
    />
  )
}

/** Puts these colours in the address with the sample's values, or takes them out. */
const switchColors = (names: BrandColor[], isOn: boolean) =>
  replaceParameters(
    Object.fromEntries(names.map((name) => [colorParameter(name), isOn ? SAMPLE_BRAND[name] : undefined])),
  )

interface BrandCardProps {
  design: Design
  /** The last that was right. */
  embedding: Embedding
  parameters: URLSearchParams
}

/** The brand's colours, with a warning for each that is hard to see. */
export function BrandCard({ design: { brand, unreadColor: unread }, embedding, parameters }: BrandCardProps) {
  const words = useWords(embedWords)
  const { locale } = useLanguage().labels
  const shown = BRAND_COLORS.filter((name) => brand?.[name])
  const textOf = (name: BrandColor) => parameters.get(colorParameter(name)) ?? SAMPLE_BRAND[name]
  const { colors, sample } = usePieceColors(embedding)
  const figuresOf = ({ ratio, least }: { ratio: number; least: number }) => ({
    ratio: (Math.floor(ratio * 10) / 10).toLocaleString(locale),
    least: least.toLocaleString(locale),
  })
  // While a colour is mistyped, there is nothing to measure.
  const measured = unread ? undefined : brand
  const pale = measured && poorPieces(measured, colors)
  const warnings = [
    ...(measured ? poorContrasts(measured) : []).map((poor) =>
      fill(words.contrast, { field: words[poor.name], ...figuresOf(poor) }),
    ),
    ...(pale ? [fill(words.usualContrast, { letters: pale.letters.join(', '), ...figuresOf(pale) })] : []),
  ]

  function field(name: BrandColor) {
    const set = (text: string) => replaceParameters({ [colorParameter(name)]: text })
    return (
      <div key={name} className="color">
        <TextField label={words[name]} value={textOf(name)} aria-invalid={!readColor(textOf(name))} onChange={set} />
        <Picker label={fill(words.pick, { field: words[name] })} color={brand![name]!} onPick={set} />
      </div>
    )
  }

  return (
    <section className="card stack">
      <h2>{words.brand}</h2>
      <div className="checks">
        <CheckField label={words.ownColors} value={!!brand} onChange={(isOn) => switchColors(BRAND_COLORS, isOn)} />
        {brand && (
          <CheckField
            label={words.onePieceColor}
            value={!!brand.pieces}
            onChange={(isOn) => switchColors(['pieces'], isOn)}
          />
        )}
      </div>
      {sample}
      {brand && (
        <>
          <div className="fields">{shown.map(field)}</div>
          <Problem>{unread && fill(words.colorProblem, { field: words[unread] })}</Problem>
          <div role="status" className="stack">
            {warnings.map((warning) => (
              <p key={warning} className="warning">
                {warning}
              </p>
            ))}
            {!warnings.length && !unread && <p className="small">{words.contrastIsGood}</p>}
          </div>
        </>
      )}
    </section>
  )
}
