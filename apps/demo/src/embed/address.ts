import { withoutInvisible } from '../controls/typed'

/** What a mail or a document puts around an address. */
const WRAPPING = /^[<"'“‘„](.*)[>"'”’“]$/

/** `localhost:8080` has none. */
const SCHEME = /^[a-z][a-z\d+.-]*:(?!\d)/i

/**
 * The address of a web page, as people type or paste it. One with no scheme gets `https://`. Undefined for anything else,
 * and so for every address that would run code.
 */
export function readAddress(text: string): string | undefined {
  const typed = withoutInvisible(text).trim().replace(WRAPPING, '$1')
  // A path may have full-width signs of its own, so only what comes before it is folded.
  const plain = typed.replace(/^([^/／]*[/／]{2})?[^/／]*[/／]?/, (start) => start.normalize('NFKC'))
  const whole = SCHEME.test(plain) ? plain : `https://${plain.replace(/^\/\//, '')}`
  if (/\s|^\/(?!\/)/.test(plain) || !URL.canParse(whole)) return
  const { protocol, hostname, username, password, href } = new URL(whole)
  const isHost = /^(localhost|\[.+\]|[\w-]+(\.[\w-]+)+\.?)$/.test(hostname)
  return /^https?:$/.test(protocol) && isHost && !username && !password ? href : undefined
}
