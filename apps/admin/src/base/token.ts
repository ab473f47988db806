import { create } from 'zustand'
import { forgetAllInTab, keptInTab } from './tab'

const kept = keptInTab<string>('token')

/** `wasRefused` says that the server has turned the last token down. */
export const useToken = create(() => ({ token: kept.read(), wasRefused: false }))

export function setToken(token?: string, wasRefused = false) {
  kept.write(token)
  useToken.setState({ token, wasRefused })
}

export function signOut() {
  setToken()
  forgetAllInTab()
}

/** The token in a link to this page, or in what was pasted in its place. A `+` in it is no space. */
export function tokenIn(text: string): string | undefined {
  const token = /#token=(.+)/.exec(text)?.[1]
  return token?.replace(/%([0-7][\da-f])/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)))
}

/** What follows `#` is sent to no server. It is taken out of the address too, so that no one copies it by mistake. */
export function takeTokenFromAddress() {
  const token = tokenIn(location.hash)
  if (!token) return
  history.replaceState(null, '', location.pathname)
  setToken(token)
}
