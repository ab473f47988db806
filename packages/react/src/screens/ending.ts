// What a solo game draws after play. The build of `blocks.js` puts `ending-on-demand` in this file's place.
export { Result } from './result'
