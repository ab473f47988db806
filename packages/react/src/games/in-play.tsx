import { createChunk } from '../base/chunk'
import type { AudioProps } from '../config/own'
import type { Feature, ViewProps } from '../runtime/feature'
import { Later, useLazyFeature } from '../parts/later'
import { shareRound } from '../features/share/round'
import { finesseFigures } from '../features/training/figures'

const effects = /* @__PURE__ */ createChunk(() => import('../features/effects'))
const media = /* @__PURE__ */ createChunk(() => import('./media'))
const musicForm = /* @__PURE__ */ createChunk(() => import('../features/sound/music-settings'))

const MusicForm = (props: ViewProps) => (
  <Later chunk={musicForm}>{({ MusicSettings }) => <MusicSettings {...props} />}</Later>
)

/** The player may look for these before the music has ever played. */
const musicSettings: Feature = { name: 'musicSettings', slots: { sound: MusicForm } }

// Nothing needs these before play begins.

export const useEffectsFeature = () => useLazyFeature(effects, 'play', 'effects', (module) => module.effects)

export const useMediaFeatures = (audio: AudioProps) => [
  useLazyFeature(media, 'play', 'media', (module) => module.media(audio)),
  !!audio.music && musicSettings,
]

/** What every whole match has. */
export const useMatchFeatures = (audio: AudioProps) => [
  useEffectsFeature(),
  ...useMediaFeatures(audio),
  finesseFigures,
  shareRound,
]
