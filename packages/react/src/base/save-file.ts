/** Long enough for any browser to have begun the download. */
const LINK_LIFE_MS = 60_000

/** Hands the browser a file to download. */
export function saveFile(content: Blob, name: string) {
  const href = URL.createObjectURL(content)
  Object.assign(document.createElement('a'), { href, download: name }).click()
  setTimeout(() => URL.revokeObjectURL(href), LINK_LIFE_MS)
}
