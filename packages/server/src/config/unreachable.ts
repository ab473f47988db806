const UNTRUSTED = /SELF_SIGNED|UNABLE_TO_VERIFY|UNABLE_TO_GET_ISSUER|ALTNAME/

/** Why a database or Redis cannot be used, with the cure if it is a certificate that Node does not trust. */
export function whyUnreachable(error: unknown): string {
  const { message, code = '' } = error as NodeJS.ErrnoException
  if (!UNTRUSTED.test(code)) return message || code
  return `${message}. Set NODE_EXTRA_CA_CERTS to the file of your host's certificate. If it gives none, put sslmode=no-verify in the URL's query, which encrypts without checking who answers.`
}
