import type { OwnerRoutes } from './api'
import { setToken, useToken } from './token'

export type Route = keyof OwnerRoutes
export type AnswerOf<Name extends Route> = OwnerRoutes[Name] extends { answer: infer Answer } ? Answer : void

/** The parts of the route's path, and its query and body if it has them. */
export type RequestOf<Name extends Route> = { id?: string; board?: string } & Omit<
  { [Part in keyof OwnerRoutes[Name]]: OwnerRoutes[Name][Part] },
  'answer'
>

/** `code` is the server's, or `unreachable`. */
export class Refusal extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message)
  }
}

export const isRefusal = (error: unknown, code: string): error is Refusal =>
  error instanceof Refusal && error.code === code

/** Where the server is, with a slash at the end. */
export const serverAddress = () => new URL('.', location.href).href

const UNREACHABLE = {
  code: 'unreachable',
  message: 'The server does not answer. Check your connection, and try again.',
}
/** Only these can go in a header. */
const SENDABLE = /^[ -~\xa0-\xff]+$/

type Parts = { id?: string; board?: string; query?: object; body?: unknown }

/** Gives the response of a request that succeeded. A token that is refused signs the owner out. */
export async function send<Name extends Route>(name: Name, request?: RequestOf<Name>): Promise<Response> {
  const { query = {}, body, ...parts } = (request ?? {}) as Parts
  const [method, pattern = ''] = name.split(' ')
  const path = pattern.replace(/:(id|board)/, (_, part: 'id' | 'board') => encodeURIComponent(parts[part] ?? ''))
  const search = new URLSearchParams(Object.entries(query).filter(([, value]) => value !== undefined))
  const { token = '' } = useToken.getState()
  const response = await fetch(`${serverAddress()}api/admin${path}?${search}`, {
    method,
    headers: SENDABLE.test(token) ? { authorization: `Bearer ${token}` } : {},
    body: JSON.stringify(body),
  }).catch(() => undefined)
  if (response?.ok) return response

  // A proxy's page of error is not JSON.
  const { code, message } = (await response?.json().catch(() => undefined))?.error ?? UNREACHABLE
  if (code === 'bad-token' && useToken.getState().token === token) setToken(undefined, true)
  throw new Refusal(code, message)
}

export async function ask<Name extends Route>(name: Name, request?: RequestOf<Name>): Promise<AnswerOf<Name>> {
  const response = await send(name, request)
  return (response.status === 204 ? undefined : await response.json()) as AnswerOf<Name>
}
