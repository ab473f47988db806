import { ReplayViewer, type ReplayViewerProps } from '@blocks/react'
import { createChunk } from '@blocks/react/internal'
import { fetchChunks } from '../element/chunks'
import { withPreact } from '../element/view'

export type Props = Pick<ReplayViewerProps, 'replay' | 'autoplay' | 'loop' | 'coach' | 'theme' | 'labels'>

const isOfMatch = (replay: string) => /blocksmatch\d/.test(replay)

const round = createChunk(() => import('./round'))

function Round({ coach, ...props }: Props & { suspended: boolean }) {
  const { RoundViewer } = round.store.getState().module!
  return <RoundViewer {...props} />
}

export const fetchMissing = ({ replay }: Props) => fetchChunks([isOfMatch(replay) && round])

export const createView = withPreact<Props, never>((props, { suspended }) =>
  isOfMatch(props.replay) ? (
    <Round {...props} suspended={suspended} />
  ) : (
    <ReplayViewer {...props} paused storageKey={null} suspended={suspended} />
  ),
)
