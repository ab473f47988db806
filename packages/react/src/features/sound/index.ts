export { createSoundFiles } from './files'
export { createMusic } from './music'
export { followSounds } from './sound'
