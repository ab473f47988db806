// The tests run the real program, so it is bundled once before them.
export { bundle as setup } from '../../bundle.mjs'
