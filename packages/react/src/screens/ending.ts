// What a solo game draws before and after play. The build of `blocks.js` puts `ending-on-demand` in this file's place.
export { Result } from './result'
export { SetupScreen } from './setup-screen'
