declare const process: { env: { NODE_ENV?: string } }

let hasLooked = false

/** In development, says once which import is missing. */
export function warnIfUnstyled(element: HTMLElement) {
  if (process.env.NODE_ENV !== 'production' && !hasLooked && element.isConnected) {
    hasLooked = true
    if (getComputedStyle(element).getPropertyValue('--_blocks-ink')) return
    console.warn("Blocks has no styles. Add this to your app: import '@blocks/react/styles.css'")
  }
}
