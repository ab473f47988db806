import { createElementClass } from './element'

// A server has no registry, and a page may load the script twice.
if (typeof customElements !== 'undefined' && !customElements.get('blocks-game')) {
  customElements.define('blocks-game', createElementClass())
}
