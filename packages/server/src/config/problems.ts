import type { z } from 'zod'

/** What is wrong with a value, each problem under the name of its field. */
export function describeProblems(error: z.ZodError): string {
  return error.issues
    .slice(0, 5)
    .map((issue) => {
      const message = issue.code === 'invalid_key' ? issue.issues[0]?.message : issue.message
      return issue.path.length ? `${issue.path.join('.')}: ${message}` : message
    })
    .join('; ')
}
