import { useEffect, useEffectEvent, useState } from 'react'
import { CheckField, Problem, TextField } from '../controls/fields'
import { replaceParameters } from '../link/address'
import { fill, useLanguage, useWords } from '../words/context'
import { BRAND_COLORS, colorParameter, poorContrasts, readColor, SAMPLE_BRAND } from './brand'
import type { Brand, BrandColor } from './brand'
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

/** The brand's colours, with a warning for each that is hard to see. */
export function BrandCard({ brand, parameters }: { brand?: Brand; parameters: URLSearchParams }) {
  const words = useWords(embedWords)
  const { locale } = useLanguage().labels
  const shown = BRAND_COLORS.filter((name) => brand?.[name])
  const textOf = (name: BrandColor) => parameters.get(colorParameter(name)) ?? SAMPLE_BRAND[name]
  const unread = shown.find((name) => !readColor(textOf(name)))
  const warnings = (brand ? poorContrasts(brand) : []).map(({ name, ratio, least }) =>
    fill(words.contrast, {
      field: words[name],
      ratio: (Math.floor(ratio * 10) / 10).toLocaleString(locale),
      least: least.toLocaleString(locale),
    }),
  )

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
        <CheckField
          label={words.ownColors}
          value={!!brand}
          onChange={(isOn) =>
            switchColors(isOn ? BRAND_COLORS.filter((name) => name !== 'pieces') : BRAND_COLORS, isOn)
          }
        />
        {brand && (
          <CheckField
            label={words.onePieceColor}
            value={!!brand.pieces}
            onChange={(isOn) => switchColors(['pieces'], isOn)}
          />
        )}
      </div>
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
