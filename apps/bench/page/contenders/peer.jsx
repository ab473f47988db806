import { createRoot } from 'react-dom/client'
import Tetris from 'react-tetris'
import './peer.css'

function Screen({ HeldPiece, Gameboard, PieceQueue, points, linesCleared, controller }) {
  window.restart = controller.restart
  return (
    <main>
      <HeldPiece />
      <p>
        {points} points, {linesCleared} lines
      </p>
      <Gameboard />
      <PieceQueue />
    </main>
  )
}

createRoot(document.getElementById('game')).render(<Tetris>{(props) => <Screen {...props} />}</Tetris>)
