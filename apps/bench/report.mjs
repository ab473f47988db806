export const figure = (value) => Number(value.toPrecision(3)).toLocaleString('en', { maximumFractionDigits: 6 })

export const heading = (text) => console.log(`\n${text}`)

export const line = (label, text) => console.log(`  ${label.padEnd(28)}${text}`)

/** A line with a verdict. A miss fails the command, once everything has been printed. */
export function verdict(label, text, holds) {
  line(label, `${text}: ${holds ? 'holds' : 'MISSED'}`)
  if (!holds) process.exitCode = 1
}

/** Prints the times of a race, and how far Blocks is ahead of the fastest of the others. */
export function compare({ Blocks, ...others }, target) {
  for (const [name, ms] of Object.entries({ Blocks, ...others })) line(name, `${figure(ms)} ms`)
  const ratio = Math.min(...Object.values(others)) / Blocks
  verdict('ratio', `${figure(ratio)}×, target ${target}×`, ratio >= target)
}
