import { ReplayViewer, type ReplayViewerProps } from '@blocks/react'
import { createChunk, createWords, playWords, useChunk, Waiting } from '@blocks/react/internal'
import { withPreact } from '../element/view'

export type Props = Pick<ReplayViewerProps, 'replay' | 'autoplay' | 'loop' | 'coach' | 'theme' | 'labels'>

const isOfMatch = (replay: string) => /blocksmatch\d/.test(replay)

const round = createChunk(() => import('./round'))

function Round({ coach, ...props }: Props & { suspended: boolean }) {
  const module = useChunk(round)
  return module ? (
    <module.RoundViewer {...props} />
  ) : (
    <Waiting chunk={round} words={createWords(props.labels, playWords)} />
  )
}

export const prepare = async ({ replay }: Props) => isOfMatch(replay) && round.fetch()

export const createView = withPreact<Props, never>((props, { suspended }) =>
  isOfMatch(props.replay) ? (
    <Round {...props} suspended={suspended} />
  ) : (
    <ReplayViewer {...props} paused storageKey={null} suspended={suspended} />
  ),
)
