/** Node pads lists with spaces, and a sample may give several lines of output as one list, with commas. */
const squashed = (text) => text.replace(/[\s,]/g, '')

/** What a sample says that it prints, in a comment after a `console.log`, and does not print in that order. */
export function unmetClaims(code, output) {
  const claims = [...code.matchAll(/console\.log\(.*\) \/\/ (.+)/g)].map(([, claim]) => claim)
  let lines = output.split('\n').map(squashed)
  return claims.filter((claim) => {
    for (let end = 1; end <= lines.length; end++) {
      const ends = lines.slice(0, end).some((_, start) => lines.slice(start, end).join('') === squashed(claim))
      if (!ends) continue
      lines = lines.slice(end)
      return false
    }
    return true
  })
}
