export { autoplay } from './autoplay'
export { hints } from './hints'
