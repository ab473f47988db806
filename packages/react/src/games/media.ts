// All that is heard, and the check of a host's pictures. They are one chunk, as all are wanted when play begins.
import { together } from '../base/signal'
import type { AudioProps } from '../config/own'
import { createPictureCheck } from '../features/pictures'
import { createMusic, createSoundFiles, followSounds } from '../features/sound'
import type { Feature } from '../runtime/feature'

export const media = ({ sounds, music }: AudioProps): Feature => ({
  name: 'media',
  identity: JSON.stringify([sounds, music]),
  open() {
    const files = createSoundFiles(sounds ?? undefined)
    const others = [createPictureCheck(), ...(music ? [createMusic(music)] : [])]
    return { follow: (runtime) => together(followSounds(runtime, files), ...others.map((follow) => follow(runtime))) }
  },
})
