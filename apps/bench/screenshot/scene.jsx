// The scene that `window.scene` names. `window.play()` plays a piece by the bot's advice, and says whether that was the moment.
import { suggest } from '@blocks/core/bot'
import { BlocksGame, BlocksMatch, useControls } from '@blocks/react'
import '@blocks/react/styles.css'
import { createRoot } from 'react-dom/client'

const SCENES = {
  match: [BlocksMatch, { theme: 'dark', level: 7, seed: 'tuesday' }, (clear) => clear.lines === 4 && clear.backToBack],
  handheld: [BlocksGame, { seed: 'pocket' }, (clear) => clear.lines >= 3],
  perfect: [
    BlocksGame,
    { mode: 'ultra', theme: 'light', seed: 'tuesday', board: 'JJJL..SSZZ\nLLLL..TTTZ', queue: 'OT' },
    (clear) => clear.perfect,
  ],
}
const [Game, props, isMoment] = SCENES[window.scene]

function Player() {
  const controls = useControls()
  window.start = controls.start
  window.play = () => {
    const game = controls.getGame()
    let isNow = false
    const stop = game.on((event) => (isNow ||= event.type === 'clear' && isMoment(event)))
    for (const action of suggest(game)?.actions ?? []) controls.act(action)
    stop()
    return isNow
  }
  return null
}

createRoot(document.getElementById('scene')).render(
  <Game {...props} storageKey={null} style={{ height: '100vh' }}>
    <Player />
  </Game>,
)
