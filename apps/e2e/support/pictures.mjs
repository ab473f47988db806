import { readFile } from 'node:fs/promises'

/** The well of a diagram, top row first. An outline is a small letter. */
export const drawnIn = (diagram) =>
  diagram
    .locator('[part=well] > *')
    .evaluateAll((rows) =>
      rows.map((row) =>
        [...row.children].map(({ dataset }) => dataset.kind ?? dataset.tint?.toLowerCase() ?? '.').join(''),
      ),
    )

/** Presses a button, and gives the name and the bytes of the file that it saves. */
export async function savedBy(page, button) {
  const [download] = await Promise.all([page.waitForEvent('download', { timeout: 80_000 }), button.click()])
  return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) }
}

/** The light theme. */
const COLORS = {
  '.': 'ffffff',
  G: '8089a0',
  I: '2ec4cf',
  O: 'f6c445',
  T: 'ab7df5',
  S: '6fca58',
  Z: 'f4647f',
  L: 'f8914a',
  J: '5b8cf7',
}

/**
 * Has the browser decode an SVG, a PNG or a GIF, and reads a well from the middle of each cell: top row first, with `?`
 * for a colour that is no cell's. `well` says where that is: `left` and `bottom` are margins in pixels. Gives the rows
 * of the `first` and the `last` frame, and for a GIF its count of `frames`, its `durationMs` and whether it `loops`.
 */
export async function decodeWell(context, { name, bytes }, well) {
  const page = await context.newPage()
  // The decoder of frames exists only in a secure context, as a loopback address is. The request never leaves the browser.
  await page.route('**', (route) => route.fulfill({ contentType: 'text/html', body: '' }))
  await page.goto('http://127.0.0.1/decoder')
  const type = { svg: 'image/svg+xml', png: 'image/png', gif: 'image/gif' }[name.split('.').at(-1)]
  const decoded = await page.evaluate(
    async ({ address, type, well: { left, bottom, cell, columns, rows }, colors }) => {
      function read(image, width, height) {
        const canvas = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })
        canvas.drawImage(image, 0, 0)
        function letterAt(x, y) {
          const { data } = canvas.getImageData(left + (x + 0.5) * cell, height - bottom - (rows - y - 0.5) * cell, 1, 1)
          const hex = [...data.subarray(0, 3)].map((level) => level.toString(16).padStart(2, '0')).join('')
          return Object.keys(colors).find((letter) => colors[letter] === hex) ?? '?'
        }
        return Array.from({ length: rows }, (_, y) =>
          Array.from({ length: columns }, (_, x) => letterAt(x, y)).join(''),
        )
      }

      if (type !== 'image/gif') {
        const image = Object.assign(new Image(), { src: address })
        await image.decode()
        return { first: read(image, image.width, image.height) }
      }
      const decoder = new ImageDecoder({ type, data: await (await fetch(address)).arrayBuffer() })
      await Promise.all([decoder.tracks.ready, decoder.completed])
      const { frameCount, repetitionCount } = decoder.tracks.selectedTrack
      const found = { frames: frameCount, loops: repetitionCount === Infinity }
      for (const [which, frameIndex] of Object.entries({ first: 0, last: frameCount - 1 })) {
        const { image } = await decoder.decode({ frameIndex })
        found[which] = read(image, image.displayWidth, image.displayHeight)
        found.durationMs = (image.timestamp + image.duration) / 1000
        image.close()
      }
      return found
    },
    { address: `data:${type};base64,${bytes.toString('base64')}`, type, well, colors: COLORS },
  )
  await page.close()
  return decoded
}
