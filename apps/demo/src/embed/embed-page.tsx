import { useEffect, useMemo, useState } from 'react'
import { Brand } from '../controls/brand'
import { Problem } from '../controls/fields'
import { Icon } from '../controls/icon'
import { useVisit } from '../link/address'
import { linkFromEmbedPage } from '../link/embed-links'
import { useLanguage, useWords } from '../words/context'
import { LanguageButton, LanguagePanel } from '../words/language-panel'
import { matchLanguage } from '../words/languages'
import { BrandCard } from './brand-card'
import { readDesign } from './design'
import { useDraft } from './draft'
import { PicturesCard, SoundsCard } from './file-cards'
import { GameCard } from './game-card'
import { words as ownWords } from './own-words'
import { Preview } from './preview'
import { ShownCard } from './shown-card'
import { SnippetCard } from './snippet-card'
import { LeaderboardCard, WordsCard } from './text-cards'
import { words as embedWords } from './words'

export function EmbedPage() {
  const { words, labels } = useLanguage()
  const own = useWords(embedWords)
  const { address } = useVisit()
  const language = matchLanguage(labels.locale)!
  const parameters = useMemo(() => new URL(address).searchParams, [address])
  const draft = useDraft()
  const { unkept } = useWords(ownWords)
  const design = useMemo(() => readDesign(parameters, language, draft), [parameters, language, draft])

  // While a field is wrong, the preview and the snippet stay as they last were.
  const [embedding, setEmbedding] = useState(() => readDesign(new URLSearchParams(), language).embedding!)
  if (design.embedding && design.embedding !== embedding) setEmbedding(design.embedding)

  const [isChoosingLanguage, setChoosingLanguage] = useState(false)
  useEffect(() => void (document.title = `${own.embed} · Blocks`), [own])

  return (
    <div className="embed">
      <header>
        <Brand as="b" />
        <div className="actions">
          <a className="button" href={linkFromEmbedPage(address)}>
            <Icon name="back" />
            <span>{words.backToGame}</span>
          </a>
          <LanguageButton onClick={() => setChoosingLanguage(true)} />
        </div>
      </header>
      <main>
        <div className="stack">
          <hgroup>
            <h1>{words.embedTitle}</h1>
            <p>{own.embedAbout}</p>
          </hgroup>
          <GameCard design={design} parameters={parameters} />
          <BrandCard design={design} embedding={embedding} parameters={parameters} />
          <PicturesCard />
          <SoundsCard />
          <WordsCard design={design} />
          <ShownCard design={design} />
          {!design.match && <LeaderboardCard design={design} />}
          <Problem>{draft.unkept.length > 0 && unkept}</Problem>
        </div>
        <Preview embedding={embedding} />
        <SnippetCard embedding={embedding} parameters={parameters} isStale={!design.embedding} />
      </main>
      <footer className="small">{words.notAffiliated}</footer>
      {isChoosingLanguage && <LanguagePanel onClose={() => setChoosingLanguage(false)} />}
    </div>
  )
}
