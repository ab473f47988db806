import type { Mode, Theme } from '@blocks/react'
import { linkTo } from '../link/write-link'

export interface Embedding {
  readonly game: { mode: Mode; theme?: Theme; seed?: string }
  /** In pixels. */
  readonly width: number
  readonly height: number
}

const ENTITIES: Record<string, string> = { '&': '&amp;', '"': '&quot;', "'": '&#39;', '<': '&lt;', '>': '&gt;' }
const inHtml = (text: string) => `"${text.replace(/[&"'<>]/g, (sign) => ENTITIES[sign]!)}"`
const inJsx = (text: string) =>
  /^[\w -]*$/.test(text) ? `"${text}"` : `{${JSON.stringify(text).replaceAll('<', '\\u003c')}}`

const attributes = (values: Embedding['game'], quote: (text: string) => string) =>
  Object.entries(values)
    .flatMap(([name, value]) => (value ? `${name}=${quote(value)}` : []))
    .join(' ')

/** Each way to put the game on a page, as the code to paste. */
export const SNIPPETS = {
  script: ({ game, width, height }: Embedding) =>
    `<script src="blocks-game.js"></script>
<blocks-game ${attributes(game, inHtml)}
  style="width: ${width}px; height: ${height}px"></blocks-game>`,

  iframe: ({ game, width, height }: Embedding) =>
    `<iframe src=${inHtml(linkTo(game, 'frame.html'))}
  title="Blocks" width="${width}" height="${height}" allow="gamepad"
  style="max-width: 100%; border: 0"></iframe>`,

  react: ({ game, width, height }: Embedding) =>
    `import { BlocksGame } from '@blocks/react'
import '@blocks/react/styles.css'

export const Game = () => (
  <BlocksGame ${attributes(game, inJsx)} style={{ width: ${width}, height: ${height} }} />
)`,
}
