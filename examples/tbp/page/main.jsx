// A match against a bot that runs in a Web Worker: npx vite examples/tbp/page
import { tbpDriver, workerConnection } from '@blocks/core/tbp'
import { BlocksMatch } from '@blocks/react'
import '@blocks/react/styles.css'
import { createRoot } from 'react-dom/client'

// Any script that speaks the Tetris Bot Protocol can stand here.
const worker = new Worker(new URL('./worker.mjs', import.meta.url), { type: 'module' })

const driver = tbpDriver(workerConnection(worker), {
  pieceMs: 1000,
  onForfeit: ({ message }) => (document.querySelector('body > p').textContent = message),
})

// The protocol has neither half turns nor SRS+.
const options = { halfTurns: false, kicks: 'srs' }

createRoot(document.querySelector('main')).render(<BlocksMatch driver={driver} options={options} autoFocus />)
