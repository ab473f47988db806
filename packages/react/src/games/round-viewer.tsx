import { openMatch } from '@blocks/core/match'
import { useMemo } from 'react'
import { createWords } from '../base/words'
import { shareRound } from '../features/share/round'
import { usePageEffect, useRuntime } from '../hooks'
import { useMatchRuntime, useTable } from '../match/context'
import { MatchLayout } from '../match/layout'
import { Root } from '../parts/part'
import { openOrExplain } from '../replay/faults'
import { useShowing, type ShowingProps } from '../replay/showing'
import { allWords } from '../replay/words'
import { useEffectsFeature } from './in-play'
import { MatchProvider, type MatchProviderProps } from './match-provider'

function Showing(showing: ShowingProps) {
  const runtime = useRuntime('A replay')
  const player = useTable(useMatchRuntime('A replay').table, ({ watching }) => watching?.player)
  // A match shows a round at once, but in an article it waits.
  usePageEffect(() => player?.pause(), [player])
  useShowing(runtime, player, showing)
  return null
}

type Props = ShowingProps & Pick<MatchProviderProps, 'theme' | 'labels' | 'suspended'> & { replay: string }

/** The replay of a match by itself: it stores nothing, and leads to no match. */
export function RoundViewer({ replay, autoplay, loop, ...props }: Props) {
  const playback = useMemo(() => openOrExplain(openMatch, replay), [replay])
  const words = createWords(props.labels, allWords)
  const effects = useEffectsFeature()
  if (typeof playback === 'string') {
    return (
      <Root name="fault" role="alert" rootRef={null} theme={props.theme}>
        {words(playback)}
      </Root>
    )
  }
  return (
    <MatchProvider
      {...props}
      key={replay}
      replay={replay}
      className="blocks-fitted"
      aria-label={words('replay')}
      tabIndex={-1}
      keyboard="none"
      storageKey={null}
      features={[effects, shareRound]}
    >
      <MatchLayout isOnlyReplay />
      <Showing autoplay={autoplay} loop={loop} />
    </MatchProvider>
  )
}
