import { useRef } from 'react'
import { useGameState, useSessionState, type Runtime } from '../hooks'
import { isSolo } from '../runtime/solo'
import { usePlayWords } from '../words/play'

/** The starting level, in a mode that lets the player pick it. The waiting game is dealt again at each change. */
export function LevelChoice({ runtime }: { runtime: Runtime }) {
  const words = usePlayWords()
  const highest = useGameState(runtime, ({ setup }) => setup.profile.highestStartLevel)
  const level = useGameState(runtime, ({ game }) => game.rules.startLevel)
  const dealsOwnGames = useSessionState(runtime, ({ policy }) => policy.keepsTime)
  const isByPointer = useRef(false)
  if (!highest || !dealsOwnGames || !isSolo(runtime)) return null
  const solo = runtime

  function choose(startLevel: number) {
    const choices = { startLevel }
    solo.play(solo.deal(solo.store.getState().snapshot.seed, choices), { choices })
    // Whoever steps through the list by key is not done yet. Anyone else expects the next key to play.
    if (isByPointer.current) solo.router.focus()
  }

  return (
    <label className="blocks-level-choice">
      <span>{words('level')}</span>
      <select
        value={level}
        onPointerDown={() => (isByPointer.current = true)}
        onKeyDown={() => (isByPointer.current = false)}
        onChange={(event) => choose(Number(event.currentTarget.value))}
      >
        {Array.from({ length: highest }, (_, index) => (
          <option key={index} value={index + 1}>
            {words.number(index + 1)}
          </option>
        ))}
      </select>
    </label>
  )
}
