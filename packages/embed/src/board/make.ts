import type { Make } from '@blocks/react/internal'

/** Makes markup with the DOM alone. */
export const make: Make<Node> = (tag, attributes, ...children) => {
  const element = document.createElement(tag)
  for (const name in attributes) {
    if (attributes[name] !== undefined) element.setAttribute(name === 'className' ? 'class' : name, attributes[name])
  }
  for (const child of children) if (child) element.append(child)
  return element
}
