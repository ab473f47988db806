import { BlocksGame, BlocksMatch } from '@blocks/react'
import { useEffect, useState } from 'react'
import { useLanguage, useWords } from '../words/context'
import { LANGUAGES, type Tag } from '../words/languages'
import { brandVariables } from './brand'
import type { Embedding } from './snippets'
import { words as embedWords } from './words'

/** The labels of a language. Until they have loaded, or if they cannot, those that were there stay. */
function useLabels(tag: Tag) {
  const [labels, setLabels] = useState(useLanguage().labels)
  useEffect(() => {
    let isWanted = true
    LANGUAGES[tag].load().then(
      (language) => isWanted && setLabels(language.labels),
      () => {},
    )
    return () => void (isWanted = false)
  }, [tag])
  return labels
}

/** The game with nothing stored, as a first visitor gets it from the snippet. */
export function Preview({ embedding: { game, width, height, language = 'en', brand } }: { embedding: Embedding }) {
  const labels = useLabels(language)
  const Game = game.opponent ? BlocksMatch : BlocksGame
  const style = { width, height, ...(brand && brandVariables(brand, game.theme)) }
  return (
    <section className="preview ground" aria-label={useWords(embedWords).livePreview}>
      <Game {...game} storageKey={null} labels={labels} style={style} />
    </section>
  )
}
