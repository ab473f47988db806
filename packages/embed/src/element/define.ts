import type { ElementCode } from './face'
import { createClass } from './shell'

/** Defines an element whose code is at hand, unless this is a server, or the page has loaded a script for it before. */
export function defineElement({ face, attributes, addProperties, createWidget }: ElementCode) {
  if (typeof customElements === 'undefined' || customElements.get(face.tag)) return
  const BlocksElement = createClass(face, createWidget, [...attributes, 'lang'])
  addProperties(BlocksElement.prototype)
  customElements.define(face.tag, BlocksElement)
}
