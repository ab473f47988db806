import { BlocksGame, BlocksMatch } from '@blocks/react'
import { createElement, useEffect, useState } from 'react'
import { useLanguage, useWords } from '../words/context'
import { LANGUAGES, type Tag } from '../words/languages'
import type { Embedding } from './design'
import { useDraft } from './draft'
import { pictureVariables, soundsOf } from './files'
import { colorsOf } from './markup'
import { slotsOf } from './own'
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
export function Preview({ embedding }: { embedding: Embedding }) {
  const { game, width, height, language = 'en', own } = embedding
  // A file that has been replaced has no address any more, so these are never those of an earlier `embedding`.
  const { addresses } = useDraft()
  const labels = { ...useLabels(language), ...own?.labels }
  const Game = game.opponent ? BlocksMatch : BlocksGame
  const style = { width, height, ...colorsOf(embedding), ...pictureVariables(addresses) }
  const slots = Object.fromEntries(
    slotsOf(own, addresses.logo).map(({ slot, tag, attributes, text }) => [slot, createElement(tag, attributes, text)]),
  )
  return (
    <section className="preview ground" aria-label={useWords(embedWords).livePreview}>
      <Game
        {...game}
        storageKey={null}
        {...{ labels, style, slots }}
        sounds={soundsOf(addresses)}
        music={addresses.music}
      />
    </section>
  )
}
