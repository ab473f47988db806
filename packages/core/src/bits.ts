/** How many bits of a mask are set. It adds them up in pairs, then in fours, then in bytes. */
export function countBits(mask: number): number {
  const pairs = mask - ((mask >> 1) & 0x55555555)
  const nibbles = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333)
  return Math.imul((nibbles + (nibbles >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24
}

/** The place of a mask's lowest set bit. */
export const lowestBit = (mask: number) => 31 - Math.clz32(mask & -mask)

/** The greater of a whole number and 0. The search's numbers are too unpredictable for a branch to be quick. */
const positivePart = (value: number) => value & ~(value >> 31)

/** The nearest whole number from `min` to `max`. */
export const clamp = (value: number, min: number, max: number) =>
  value + positivePart(min - value) - positivePart(value - max)
