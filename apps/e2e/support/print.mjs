import { inflateSync } from 'node:zlib'

/** Prints a page, and gives the drawing commands of the PDF. Every stream in it is deflated, but for pictures. */
export async function print(page) {
  const pdf = (await page.pdf()).toString('latin1')
  const streams = [...pdf.matchAll(/\/FlateDecode[^]*?stream\n([^]*?)\nendstream/g)]
  return streams.map(([, bytes]) => inflateSync(Buffer.from(bytes, 'latin1')).toString('latin1')).join('\n')
}

/** How often a fill colour is taken up, given as PDF spells it, such as `1 0 0` for red. */
export const fillsIn = (commands, colour) => commands.split(` ${colour} rg`).length - 1
