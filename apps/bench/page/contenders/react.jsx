import { BlocksGame, useControls } from '@blocks/react'
import '@blocks/react/styles.css'
import { createRoot } from 'react-dom/client'

function Restart() {
  const controls = useControls()
  window.restart = () => (controls.restart(), controls.start())
  return null
}

createRoot(document.getElementById('game')).render(
  <BlocksGame autoFocus {...window.setup}>
    <Restart />
  </BlocksGame>,
)
