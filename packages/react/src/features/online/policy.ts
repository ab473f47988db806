/** The page's Content Security Policy forbids the way to the server. Its message is the origin to allow. */
export class Blocked extends Error {}

/** A browser reports a violation a moment after the failure that it causes. */
const REPORT_WITHIN_MS = 100

/** Makes a connection to an address. If the page's policy is why it fails, it throws `Blocked`. */
export async function underPolicy<Result>(address: string, connect: () => Promise<Result>): Promise<Result> {
  const { host, origin } = new URL(address)
  let isBlocked = false
  function notice({ blockedURI, disposition }: SecurityPolicyViolationEvent) {
    isBlocked ||= disposition === 'enforce' && blockedURI.includes(`//${host}`)
  }
  document.addEventListener('securitypolicyviolation', notice)
  try {
    return await connect()
  } catch (error) {
    await new Promise((resolve) => setTimeout(resolve, REPORT_WITHIN_MS))
    throw isBlocked ? new Blocked(origin) : error
  } finally {
    document.removeEventListener('securitypolicyviolation', notice)
  }
}
