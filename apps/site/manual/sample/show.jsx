import { createRoot } from 'react-dom/client'

/** Draws the components that a React sample exports. */
export function show(...components) {
  const root = createRoot(document.body.appendChild(document.createElement('main')))
  root.render(components.map((Component, index) => <Component key={index} />))
}
