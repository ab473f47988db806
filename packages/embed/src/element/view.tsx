import { render } from 'preact/compat'
import { Component, type ReactNode } from 'react'
import type { Host } from './kind'
import './preact'

class Boundary extends Component<{ onFault(error: unknown): void; children: ReactNode }> {
  hasFailed = false

  override componentDidCatch(error: unknown) {
    if (!this.hasFailed) this.props.onFault(error)
    this.hasFailed = true
    this.forceUpdate()
  }

  override render() {
    return this.hasFailed ? null : this.props.children
  }
}

/**
 * Returns the function that draws into a shadow root, at once. A fault never reaches the host's page: it is reported,
 * and the content is mounted once more, with which the saved game comes back. After a second fault the root stays empty
 * until it is given new content.
 */
export function createView(root: ShadowRoot, report: (error: unknown) => void) {
  let content: ReactNode
  let faults = 0
  let mayRetry = false

  function draw() {
    render(
      <Boundary key={faults} onFault={onFault}>
        {content}
      </Boundary>,
      root,
    )
  }

  function onFault(error: unknown) {
    report(error)
    faults++
    if (mayRetry) queueMicrotask(draw)
    mayRetry = false
  }

  return (next: ReactNode) => {
    content = next
    mayRetry = true
    draw()
  }
}

/** The view of an element that is made of components. */
export const withPreact =
  <Props, Handle>(draw: (props: Props, host: Host<Handle>) => ReactNode) =>
  (root: ShadowRoot, report: (error: unknown) => void) => {
    const show = createView(root, report)
    return (props: Props, host: Host<Handle>) => show(draw(props, host))
  }

/** Draws nothing, and hands the element what a hook gives inside the provider. */
export function Link<Handle>({ useHandle, link }: { useHandle(): Handle; link(handle: Handle): void }) {
  link(useHandle())
  return null
}
