import { request as plainRequest } from 'node:http'
import { request as secureRequest } from 'node:https'

interface Message {
  readonly body: string
  readonly headers: Record<string, string>
}

/**
 * Posts messages at once. For each it gives null if the receiver took it, or else words that complete "The receiver…". They
 * never hold the address, which may be a secret. A redirect is not followed.
 */
export async function post(url: string, messages: Message[], withinMs: number, stopping: AbortSignal) {
  const request = /^https:/i.test(url) ? secureRequest : plainRequest
  const sendings = messages.map(({ body, headers }) =>
    request(url, { method: 'POST', headers: { 'content-type': 'application/json', ...headers } }).end(body),
  )
  const cutOff = (why: string) => sendings.forEach((sending) => sending.destroy(new Error(why)))
  const timer = setTimeout(cutOff, withinMs, `no answer in ${withinMs / 1000} s`)
  const stop = () => cutOff('the server stopped')
  stopping.addEventListener('abort', stop)

  const outcomes = sendings.map(
    (sending) =>
      new Promise<string | null>((resolve) => {
        let outcome: string | null | undefined
        sending.on('response', (response) => {
          const { statusCode = 0 } = response.resume()
          outcome = statusCode >= 200 && statusCode < 300 ? null : `answered ${statusCode}`
        })
        sending.on('error', ({ code, message }: NodeJS.ErrnoException) => {
          if (outcome === undefined) outcome = `was not reached (${code ?? message})`
        })
        sending.on('close', () => resolve(outcome === undefined ? 'gave no answer' : outcome))
      }),
  )
  if (stopping.aborted) stop()
  return Promise.all(outcomes).finally(() => {
    clearTimeout(timer)
    stopping.removeEventListener('abort', stop)
  })
}
