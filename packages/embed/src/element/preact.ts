// Two ways in which Preact is set to behave as React does, through its own options.
import { options } from 'preact'
import 'preact/compat'

// Preact runs effects a frame after it draws, and a part follows the game only from its effect on. A key that is
// pressed in that frame must show too, and a hidden tab has no frames.
options.requestAnimationFrame = (runEffects) => queueMicrotask(runEffects)

/** SVG takes every prop as an attribute. */
const SVG_TEXTS = ['text', 'tspan', 'title', 'desc']

// A browser's translator replaces text nodes, and Preact would go on writing to those that are gone. So an element's
// only text is written to the element itself.
const compatHook = options.vnode
options.vnode = (node) => {
  // It goes first, since it would take `textContent` for an SVG attribute.
  compatHook?.(node)
  const props = node.props as { children?: unknown; textContent?: unknown }
  const isText = typeof props.children === 'string' || typeof props.children === 'number'
  if (isText && typeof node.type === 'string' && !SVG_TEXTS.includes(node.type)) {
    props.textContent = props.children
    delete props.children
  }
}
