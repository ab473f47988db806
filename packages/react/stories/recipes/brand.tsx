import { BlocksGame, type BlocksGameProps } from '@blocks/react'
import '@blocks/react/styles.css'

// This can go in your own stylesheet instead. Each surface has its ink, so the text can be read in any theme.
const css = `
.bakery {
  --blocks-body: #6b2d1f;
  --blocks-body-ink: #fff4e2;
  --blocks-screen: #fff4e2;
  --blocks-ink: #3d1a10;
  --blocks-muted: #7a4a35;
  --blocks-danger: #b01c2e;
  --blocks-line: #d9b98c;
  --blocks-accent: #b3401d;
  --blocks-accent-ink: #ffffff;
  --blocks-well: #f3dfc0;
  --blocks-grid: #fffaf1;
  --blocks-piece: #dd9440;
  --blocks-font: Georgia, serif;
}
`

// A fixed theme underneath keeps the colours that you leave alone from changing with the visitor's system.
export const Brand = (props: BlocksGameProps) => (
  <BlocksGame {...props} theme="light" className="bakery" labels={{ clear4: 'FULL TRAY!', ...props.labels }}>
    <style>{css}</style>
  </BlocksGame>
)
