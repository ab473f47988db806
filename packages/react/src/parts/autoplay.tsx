import type { Action } from '@blocks/core'
import { suggest } from '@blocks/core/bot'
import { useEffect, useState } from 'react'
import { useGameState, usePageEffect, useRuntime, type Runtime } from '../hooks'
import { listen } from '../input/listen'
import { useScreenWords } from '../words/words'
import { ICONS, Tool } from './icon'
import { CardButton } from './status'

const STEP_MS = 110
const THINK_MS = 260
const ENDING_MS = 2500

/** Plays the store's game at a pace that can be followed, until the returned function is called. */
function runBot({ store, controls, catchUp }: Runtime) {
  let steps: Action[] = []
  /** Where the last step left the piece. If gravity has moved it since, the steps no longer hold. */
  let expected: unknown
  let timer = setTimeout(step, THINK_MS)

  function step() {
    catchUp()
    controls.resume()
    const { game, snapshot } = store.getState()
    if (snapshot.over) {
      timer = setTimeout(() => (controls.restart(), step()), ENDING_MS)
      return
    }
    if (snapshot.active !== expected || !steps.length) steps = [...(suggest(game)?.actions ?? [])]
    // The faster pieces fall, the more steps the bot needs to take at once.
    const isHurried = (game.rules.gravityMs?.slice(0, snapshot.level).at(-1) ?? Infinity) < 2 * STEP_MS
    const actions = steps.splice(0, isHurried ? Math.max(1, steps.length - 1) : 1)
    for (const action of actions) controls.act(action)
    expected = store.getState().snapshot.active
    timer = setTimeout(step, actions[0] === 'softDrop' ? STEP_MS / 4 : steps.length || isHurried ? STEP_MS : THINK_MS)
  }

  return () => {
    clearTimeout(timer)
    if (store.getState().autoplaying) controls.pause()
  }
}

/** Lets the bot play, silently and storing nothing, until a visitor clicks or presses a key and gets the game. */
export function Autoplay() {
  const runtime = useRuntime('Autoplay')
  const words = useScreenWords()
  const isOn = useGameState(runtime, (state) => state.autoplaying)
  const isSeen = useGameState(runtime, (state) => state.live && state.inView)
  const [isWanted, setWanted] = useState(false)
  const takeOver = () => runtime.setAutoplaying(false)

  usePageEffect(() => {
    setWanted(!window.matchMedia?.('(prefers-reduced-motion: reduce)').matches)
    runtime.setAutoplaying(true)
    return () => runtime.setAutoplaying(false)
  }, [runtime])

  useEffect(() => (isOn && isSeen && isWanted ? runBot(runtime) : undefined), [runtime, isOn, isSeen, isWanted])

  useEffect(() => {
    if (!isOn) return
    // The game's own keys never get this far; any other letter is a visitor too.
    return listen(runtime.input.root!, {
      keydown({ key, ctrlKey, metaKey, altKey }) {
        if (/^\S$/.test(key) && !ctrlKey && !metaKey && !altKey) runtime.setAutoplaying(false)
      },
    })
  }, [runtime, isOn])

  return isOn ? (
    <div
      className="blocks-part blocks-autoplay"
      onClick={({ target, currentTarget }) => target === currentTarget && (runtime.input.focus(), takeOver())}
    >
      <div className="blocks-card" part="overlay">
        <CardButton runtime={runtime} onClick={takeOver} isMain>
          {words('play')}
        </CardButton>
        <Tool
          label={words(isWanted ? 'stopWatching' : 'watch')}
          path={isWanted ? ICONS.pause : ICONS.play}
          onClick={() => setWanted(!isWanted)}
        />
      </div>
    </div>
  ) : null
}
