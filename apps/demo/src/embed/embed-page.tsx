import { BlocksGame, type Theme } from '@blocks/react'
import { useEffect, useState } from 'react'
import { Brand } from '../controls/brand'
import { modeChoices, themeChoices } from '../controls/choices'
import { Problem, SelectField, TextField } from '../controls/fields'
import { Icon } from '../controls/icon'
import { inThisLanguage } from '../link/address'
import { OPENING_MODE } from '../modes'
import { LanguageButton, LanguagePanel } from '../words/language-panel'
import { fill, useLanguage } from '../words/context'
import { SnippetCard } from './snippet-card'

const SIDE = { least: 240, most: 2000 }
const MAX_SEED = 256

/** A side of the box: what is typed, and the last such text that was a size. */
function useSide(first: number) {
  const [side, setSide] = useState({ text: String(first), pixels: first, isRight: true })
  function type(text: string) {
    const isRight = /^\s*\d+\s*$/.test(text) && Number(text) >= SIDE.least && Number(text) <= SIDE.most
    setSide({ text, pixels: isRight ? Number(text) : side.pixels, isRight })
  }
  const field = { value: side.text, onChange: type, inputMode: 'numeric', 'aria-invalid': !side.isRight } as const
  return { ...side, field }
}

export function EmbedPage() {
  const { words, labels } = useLanguage()
  const [mode, setMode] = useState(OPENING_MODE)
  const [theme, setTheme] = useState<Theme | ''>('')
  const [seed, setSeed] = useState('')
  const width = useSide(360)
  const height = useSide(560)
  const [isChoosingLanguage, setChoosingLanguage] = useState(false)
  const game = { mode, theme: theme || undefined, seed: seed.trim() ? seed : undefined }
  const size = { width: width.pixels, height: height.pixels }
  useEffect(() => void (document.title = `${words.embed} · Blocks`), [words])

  return (
    <div className="embed">
      <header>
        <Brand as="b" />
        <div className="actions">
          <a className="button" href={inThisLanguage('./').href}>
            <Icon name="back" />
            {words.backToGame}
          </a>
          <LanguageButton onClick={() => setChoosingLanguage(true)} />
        </div>
      </header>
      <main>
        <div className="stack">
          <hgroup>
            <h1>{words.embedTitle}</h1>
            <p>{words.embedAbout}</p>
          </hgroup>
          <section className="card stack">
            <h2>{words.yourGame}</h2>
            <div className="fields">
              <SelectField label={words.mode} value={mode} choices={modeChoices(words)} onChange={setMode} />
              <SelectField label={labels.theme} value={theme} choices={themeChoices(labels)} onChange={setTheme} />
              <TextField label={`${words.width} (px)`} {...width.field} />
              <TextField label={`${words.height} (px)`} {...height.field} />
              <TextField
                label={labels.seed}
                value={seed}
                maxLength={MAX_SEED}
                placeholder={words.random}
                onChange={setSeed}
              />
            </div>
            <Problem>{!(width.isRight && height.isRight) && fill(words.sizeProblem, SIDE)}</Problem>
          </section>
        </div>
        <section className="preview ground" aria-label={words.livePreview}>
          {/* In English and with nothing stored, as a first visitor gets it from the snippet. */}
          <BlocksGame {...game} storageKey={null} style={size} />
        </section>
        <SnippetCard embedding={{ game, ...size }} />
      </main>
      <footer className="small">{words.notAffiliated}</footer>
      {isChoosingLanguage && <LanguagePanel onClose={() => setChoosingLanguage(false)} />}
    </div>
  )
}
