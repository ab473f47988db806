/** The server's own no. Any other error means that it is away for now, and asking again may help. */
export class Refusal extends Error {
  declare code: string
}

/** The server asks for patience: because it is busy, or because it cannot take this one request yet. */
export class Delay extends Error {
  constructor(
    message: string,
    readonly waitMs: number,
    readonly isBusy: boolean,
  ) {
    super(message)
  }
}

/** For a server that says it is busy, and not for how long. */
const BUSY_MS = 5000

/** `Retry-After` is a number of seconds or a date. */
function delayOf({ status, headers }: Response) {
  const after = headers.get('retry-after')
  if (!after && status !== 429) return undefined
  const waitMs = Number(after) * 1000 || Date.parse(after ?? '') - Date.now()
  return new Delay('The server asks for patience.', waitMs > 0 ? waitMs : BUSY_MS, status === 429 || status >= 500)
}

export const codeOf = (error: unknown) => (error instanceof Refusal ? error.code : undefined)

/** Someone is waiting for most answers, but a replay may take a while over a poor connection. */
export const PATIENCE_MS = { plain: 5000, withBody: 30_000 }

export async function request<Answer>(
  method: string,
  url: string,
  token?: string,
  body?: object,
  patienceMs = body ? PATIENCE_MS.withBody : PATIENCE_MS.plain,
): Promise<Answer> {
  const response = await fetch(url, {
    method,
    headers: {
      ...(token && { authorization: `Bearer ${token}` }),
      ...(body && { 'content-type': 'application/json' }),
    },
    body: body && JSON.stringify(body),
    credentials: 'omit',
    signal: AbortSignal.timeout(patienceMs),
  })
  const { ok, status } = response
  // A proxy's answer may not be JSON, so this comes first.
  const delay = !ok && delayOf(response)
  if (delay) throw delay
  const answer = status === 204 ? undefined : await response.json()
  if (ok) return answer
  const { code, message } = answer.error
  throw status >= 500 ? new Error(message) : Object.assign(new Refusal(message), { code })
}

/** The whole address, with no slash at its end. */
export const addressOf = (server: string) =>
  new URL(server, globalThis.document?.baseURI ?? 'http://localhost').href.replace(/\/*$/, '')
