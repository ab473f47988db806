import { useEffect, useState } from 'react'
import { autoplayer } from './driver'
import { useGameState, usePageEffect, useSessionState, useSolo } from '../../hooks'
import { listen } from '../../base/listen'
import { useBotWords } from './words'
import { ICONS, Tool } from '../../parts/icon'
import { CardButton } from '../../parts/status'
import { wantsLessMotion } from '../../base/motion'
import { NotLoaded } from '../../parts/later'
import type { Feature } from '../../runtime/feature'
import { mind } from './thinking'

/** Lets the bot play, silently and storing nothing, until a visitor clicks or presses a key and gets the game. */
export function Autoplay() {
  const solo = useSolo('Autoplay')
  const words = useBotWords()
  const isOn = useGameState(solo, (state) => state.driver === autoplayer)
  const isSeen = useSessionState(solo, (state) => state.live && state.inView)
  const [isWanted, setWanted] = useState(false)

  function takeOver() {
    solo.router.focus()
    solo.drive()
  }

  usePageEffect(() => {
    setWanted(!wantsLessMotion())
    solo.drive(autoplayer)
    return () => solo.drive()
  }, [solo])

  useEffect(() => {
    if (isOn && isSeen && isWanted) return mind.run(({ runBot }) => runBot(solo))
  }, [solo, isOn, isSeen, isWanted])

  useEffect(() => {
    if (!isOn) return
    // The game's own keys never get this far; any other letter is a visitor too.
    return listen(solo.router.root()!, {
      keydown({ key, ctrlKey, metaKey, altKey }) {
        if (/^\S$/.test(key) && !ctrlKey && !metaKey && !altKey) solo.drive()
      },
    })
  }, [solo, isOn])

  return isOn ? (
    <div
      className="blocks-part blocks-autoplay"
      onClick={({ target, currentTarget }) => target === currentTarget && takeOver()}
    >
      <div className="blocks-card" part="overlay">
        <CardButton runtime={solo} onClick={takeOver} isMain>
          {words('play')}
        </CardButton>
        <Tool
          label={words(isWanted ? 'stopWatching' : 'watch')}
          path={isWanted ? ICONS.pause : ICONS.play}
          onClick={() => setWanted(!isWanted)}
        />
        <NotLoaded chunk={mind} />
      </div>
    </div>
  ) : null
}

export const autoplay: Feature = { name: 'autoplay', slots: { cards: Autoplay } }
