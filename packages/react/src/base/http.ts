/** The server's own no. Any other error means that it is away for now, and asking again may help. */
export class Refusal extends Error {
  declare code: string
}

export const codeOf = (error: unknown) => (error instanceof Refusal ? error.code : undefined)

/** Someone is waiting for most answers, but a replay may take a while over a poor connection. */
const PATIENCE_MS = { plain: 5000, withBody: 30_000 }

export async function request<Answer>(method: string, url: string, token?: string, body?: object): Promise<Answer> {
  const response = await fetch(url, {
    method,
    headers: {
      ...(token && { authorization: `Bearer ${token}` }),
      ...(body && { 'content-type': 'application/json' }),
    },
    body: body && JSON.stringify(body),
    credentials: 'omit',
    signal: AbortSignal.timeout(body ? PATIENCE_MS.withBody : PATIENCE_MS.plain),
  })
  const { ok, status } = response
  const answer = status === 204 ? undefined : await response.json()
  if (ok) return answer
  const { code, message } = answer.error
  throw status === 429 || status >= 500 ? new Error(message) : Object.assign(new Refusal(message), { code })
}

/** The whole address, with no slash at its end. */
export const addressOf = (server: string) =>
  new URL(server, globalThis.document?.baseURI ?? 'http://localhost').href.replace(/\/*$/, '')
