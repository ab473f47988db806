import { createChunk } from '../base/chunk'
import { Later, NotLoaded, useChunk } from '../parts/later'
import type { ViewProps } from '../runtime/feature'
import { useScreenWords } from '../words'
import { Dialog } from './dialog'

const forms = /* @__PURE__ */ createChunk(() => import('./forms'))
export const setUp = /* @__PURE__ */ createChunk(() => import('./runs'))

export function SetUpDialog() {
  const module = useChunk(setUp)
  return module ? <module.SetupScreen /> : <NotLoaded chunk={setUp} isCard />
}

export const HelpDialog = ({ runtime }: ViewProps) => (
  <Dialog runtime={runtime} title={useScreenWords()('help')}>
    <Later chunk={forms}>{({ Help }) => <Help runtime={runtime} />}</Later>
  </Dialog>
)

/** `owner` says whose these are, where two share a keyboard. */
export function SettingsDialog({ runtime, owner }: ViewProps & { owner?: string }) {
  const title = useScreenWords()('settings')
  return (
    <Dialog runtime={runtime} title={owner ? `${title} · ${owner}` : title}>
      <Later chunk={forms}>{({ SettingsForm }) => <SettingsForm runtime={runtime} owner={owner} />}</Later>
    </Dialog>
  )
}
