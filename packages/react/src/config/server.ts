import { refuseOption } from './modes'

/** A server's address may be relative to the page. */
export function checkServer(server: string): string {
  const isAddress = typeof server === 'string' && server.trim() && URL.canParse(server, 'http://localhost')
  return isAddress
    ? server
    : refuseOption('server', 'the address of a Blocks server, such as https://scores.example.com', server)
}

/** The whole address, with no slash at its end. */
export const addressOf = (server: string) =>
  new URL(server, globalThis.document?.baseURI ?? 'http://localhost').href.replace(/\/*$/, '')
