import { createChunk } from '../base/chunk'
import { useLazyFeature } from '../parts/later'
import { shareRound } from '../features/share/round'
import { finesseFigures } from '../features/training/figures'

const effects = /* @__PURE__ */ createChunk(() => import('../features/effects'))
const sound = /* @__PURE__ */ createChunk(() => import('../features/sound'))

// Nothing needs these before play begins.

export const useEffectsFeature = () => useLazyFeature(effects, 'play', 'effects', (module) => module.effects)

export const useSoundFeature = () => useLazyFeature(sound, 'play', 'sound', (module) => module.sound)

/** What every whole match has. */
export const useMatchFeatures = () => [useEffectsFeature(), useSoundFeature(), finesseFigures, shareRound]
