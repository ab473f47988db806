import { createChunk } from '../../base/chunk'
import { useWords } from '../../base/words'
import { useGameState } from '../../hooks'
import { Tool } from '../../parts/icon'
import { Later } from '../../parts/later'
import { CardButton } from '../../parts/status'
import type { Feature, ViewProps } from '../../runtime/feature'
import { Dialog } from '../../screens/dialog'
import type { Watched } from './subject'
import { entryWords } from './words/entry'

const ICON = 'M4 5h16v14H4zM4 16l5-5 4 4 2-2 5 5M15.5 9v.1'

const form = /* @__PURE__ */ createChunk(() => import('./form'))

export const PictureDialog = ({ runtime, watched }: ViewProps & { watched?: Watched }) => (
  <Dialog runtime={runtime} title={useWords(entryWords)('picture')}>
    <Later chunk={form}>{({ PictureForm }) => <PictureForm runtime={runtime} watched={watched} />}</Later>
  </Dialog>
)

function PictureButton({ runtime }: ViewProps) {
  const words = useWords(entryWords)
  const hasPlayed = useGameState(runtime, ({ snapshot }) => snapshot.pieces > 0)
  if (!hasPlayed) return null
  return (
    <CardButton runtime={runtime} command="picture" onClick={() => runtime.session.request('picture')}>
      {words('picture')}
    </CardButton>
  )
}

/** Opens the dialog from a viewer's transport. */
export const PictureTool = ({ runtime }: ViewProps) => (
  <Tool
    name="picture"
    label={useWords(entryWords)('picture')}
    path={ICON}
    onClick={() => runtime.session.request('picture')}
  />
)

/** Lets a player save a game that is over as a picture. */
export const share: Feature = { name: 'share', slots: { actions: PictureButton }, dialogs: { picture: PictureDialog } }

/** The same for the replay in a viewer, wherever in it the viewer stands. */
export const shareWatched = (watched: Watched): Feature => ({
  name: 'share',
  dialogs: { picture: ({ runtime }) => <PictureDialog runtime={runtime} watched={watched} /> },
})
