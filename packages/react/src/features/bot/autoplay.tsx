import { useEffect, useState } from 'react'
import { autoplay, runBot } from './driver'
import { useGameState, usePageEffect, useSessionState, useSolo } from '../../hooks'
import { listen } from '../../base/listen'
import { useScreenWords } from '../../words'
import { ICONS, Tool } from '../../parts/icon'
import { CardButton } from '../../parts/status'

/** Lets the bot play, silently and storing nothing, until a visitor clicks or presses a key and gets the game. */
export function Autoplay() {
  const solo = useSolo('Autoplay')
  const words = useScreenWords()
  const isOn = useGameState(solo, (state) => state.driver === 'bot')
  const isSeen = useSessionState(solo, (state) => state.live && state.inView)
  const [isWanted, setWanted] = useState(false)

  function takeOver() {
    solo.router.focus()
    solo.drive()
  }

  usePageEffect(() => {
    setWanted(!window.matchMedia?.('(prefers-reduced-motion: reduce)').matches)
    solo.drive(autoplay)
    return () => solo.drive()
  }, [solo])

  useEffect(() => (isOn && isSeen && isWanted ? runBot(solo) : undefined), [solo, isOn, isSeen, isWanted])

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
      </div>
    </div>
  ) : null
}
