import { refuseOption } from '../base/check'

/** A host with no scheme, such as `example.com` or `localhost:8080`, which a browser would take for a path. */
const BARE_HOST = /^(localhost(\/|$)|[^./][^/]*[.:])/i

const isAddress = (text: string) =>
  !!text && URL.canParse(text, 'http://localhost') && (/^https?:\/\//i.test(text) || !BARE_HOST.test(text))

/** A server's address may be relative to the page. */
export function checkServer(server: string): string {
  return typeof server === 'string' && isAddress(server.trim())
    ? server
    : refuseOption(
        'server',
        'the address of a Blocks server, which starts with https:// or http://, or is a path',
        server,
      )
}
