/** Zero-width spaces, soft hyphens and direction marks. The joiners stay, as emoji and some scripts are spelt with them. */
const INVISIBLE = /(?![\u200c\u200d])\p{Cf}/gu

export const withoutInvisible = (text: string) => text.replace(INVISIBLE, '')

/** Text as it was meant: full-width signs as plain ones, any dash as a hyphen, and nothing invisible. */
export const foldTyped = (text: string) =>
  withoutInvisible(text.normalize('NFKC'))
    .replace(/[\p{Pd}\u2212]/gu, '-')
    .trim()

/** The whole number in a field, which may be followed by the field's unit. NaN for anything else. */
export function readWhole(text: string, unit = ''): number {
  const [, digits, rest = ''] = /^([+-]?\d+)\s*(.*)$/s.exec(foldTyped(text)) ?? []
  return digits && ['', unit].includes(rest.toLowerCase()) ? Number(digits) : NaN
}
