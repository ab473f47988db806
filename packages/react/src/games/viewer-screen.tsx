import { presets } from '@blocks/core'
import type { Playback, Playhead } from '@blocks/core/replay'
import { useMemo, useState } from 'react'
import type { Mode } from '../config/modes'
import { watching, type ReplayPlayer } from '../runtime/drivers/replay'
import { useGameState, usePageEffect, useSolo } from '../hooks'
import { capitalized } from '../screens/fields'
import { Frame } from '../screens/frame'
import { SeatLayout } from '../screens/seat-layout'
import { useWords } from '../base/words'
import { endingLabel } from '../words/play'
import { BotChoice, BotSwitch } from '../features/bot/bot-choice'
import { FaultInView, FaultMarks, FaultSteps, finesseOf } from '../features/training/replay-faults'
import { PictureTool } from '../features/share'
import { useShowing, type ShowingProps } from '../replay/showing'
import { GameTransport } from '../replay/game-transport'
import { allWords } from '../replay/words'

interface WatchingProps extends ShowingProps {
  playback: Playback
  player: ReplayPlayer<Playhead>
  mode?: Mode
  coach: boolean
  onPlayOn(): void
  takesFocus: boolean
}

const modeWith = ({ rules }: Playback) =>
  (Object.keys(presets) as Mode[]).find((mode) => JSON.stringify(presets[mode]()) === JSON.stringify(rules))

/** The inside of the viewer. It seats the replay as its provider's driver. */
export function Watching({
  playback,
  player,
  mode = modeWith(playback),
  coach,
  onPlayOn,
  takesFocus,
  ...showing
}: WatchingProps) {
  const solo = useSolo('ReplayViewer')
  const words = useWords(allWords)
  const ending = useGameState(solo, (state) => state.snapshot.over?.reason)
  const [showsBot, setShowsBot] = useState(false)
  const finesse = useMemo(() => coach && finesseOf(playback), [coach, playback])
  const name = words(mode ? `mode${capitalized(mode)}` : 'modeCustom')

  usePageEffect(() => {
    solo.drive(watching(player))
  }, [solo, player])
  useShowing(solo, player, showing)

  const header = <b data-replay-title>{ending ? `${name} · ${words(endingLabel(ending))}` : name}</b>
  const screen = (
    <SeatLayout overlay={false} header={header}>
      {finesse &&
        (showsBot ? (
          <BotChoice playback={playback} />
        ) : (
          <FaultInView runtime={solo} player={player} finesse={finesse} />
        ))}
    </SeatLayout>
  )
  return (
    <Frame screen={screen}>
      <GameTransport
        playback={playback}
        player={player}
        takesFocus={takesFocus}
        overTimeline={finesse && <FaultMarks finesse={finesse} />}
      >
        {finesse && <BotSwitch isOn={showsBot} onClick={() => setShowsBot(!showsBot)} />}
        {finesse && <FaultSteps runtime={solo} player={player} finesse={finesse} />}
        <button type="button" part="button" className="blocks-button" data-main disabled={!!ending} onClick={onPlayOn}>
          {words('playOn')}
        </button>
        <PictureTool runtime={solo} />
      </GameTransport>
    </Frame>
  )
}
