import { presets } from '@blocks/core'
import { LinkRow } from '../../controls/page-link'
import { linkTo } from '../../link/write-link'
import { fill, useWords } from '../../words/context'
import type { ViewProps } from '../activity'
import { SoloView } from '../solo/view'
import { words as raceWords } from './words'

/** A mode's game, under a choice of lengths. Each is a value of one option, and has records of its own. */
export const withLengths = (option: 'goalLines' | 'digRows', lengths: readonly number[]) =>
  function RaceView({ link }: ViewProps) {
    const words = useWords(raceWords)
    const { mode, options, rules } = link.props
    // Rules that are spelled out take no options.
    if (!mode || rules) return <SoloView link={link} />

    const usual = presets[mode]()[option]
    const links = lengths.map((count) => ({
      name: fill(words[option], { count }),
      to: linkTo({ ...link.props, options: { ...options, [option]: count === usual ? undefined : count } }),
      isCurrent: count === (options?.[option] ?? usual),
    }))
    return (
      <>
        <LinkRow label={words.length} links={links} />
        <SoloView link={link} />
      </>
    )
  }
