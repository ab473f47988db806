import { useMatchRuntime, useTable } from '../../match/context'
import type { Feature, ViewProps } from '../../runtime/feature'
import { PictureDialog, PictureTool } from '.'

function RoundDialog({ runtime }: ViewProps) {
  const playback = useTable(useMatchRuntime('A picture of a round').table, ({ watching }) => watching?.playback)
  return playback && <PictureDialog runtime={runtime} watched={playback} />
}

/** Lets a player save the round that a match is showing again. */
export const shareRound: Feature = {
  name: 'share',
  slots: { transport: PictureTool },
  dialogs: { picture: RoundDialog },
}
