import { BlocksGame, type BlocksGameProps } from '@blocks/react'
import '@blocks/react/styles.css'

// This can go in your own stylesheet instead.
const css = `
.bakery {
  --blocks-body: #6b2d1f;
  --blocks-body-ink: #fff4e2;
  --blocks-screen: #fff4e2;
  --blocks-well: #f3dfc0;
  --blocks-grid: #fffaf1;
  --blocks-accent: #b3401d;
  --blocks-piece: #dd9440;
  --blocks-font: Georgia, serif;
}
`

// A fixed theme underneath keeps the colours that you leave alone from changing with the visitor's system.
export const Brand = (props: BlocksGameProps) => (
  <BlocksGame {...props} theme="light" className="bakery">
    <style>{css}</style>
  </BlocksGame>
)
