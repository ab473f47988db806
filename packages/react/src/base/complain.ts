/** A data: address can run to megabytes. */
const MOST_LETTERS = 120

/** Tells the page's author of a file that the game plays on without. */
export const complain = (what: string, address: unknown, reason: string) =>
  console.error(`Blocks: ${what} (${String(address).slice(0, MOST_LETTERS)}) was left out: ${reason}.`)
