import { useEffect, useRef } from 'react'
import { useGameState, useRuntime } from '../../hooks'
import type { ViewProps } from '../../runtime/feature'
import { Callouts } from './callouts'
import { direct } from './director'
import { isLcd } from './manner'
import { Curtain, Light } from './mood'
import { Points } from './points'

function Stagecraft({ runtime }: ViewProps) {
  const marks = useRef<HTMLDivElement>(null)
  const canvas = useRef<HTMLCanvasElement>(null)
  const onLcd = useGameState(runtime, isLcd)
  useEffect(() => direct(runtime, marks.current!, canvas.current!), [runtime])
  return (
    <div className="blocks-effects" data-lcd={onLcd ? '' : undefined} aria-hidden>
      <Light runtime={runtime} />
      <Curtain runtime={runtime} />
      <canvas ref={canvas} hidden />
      <div ref={marks} className="blocks-layer" data-layer="sparks" />
      <div className="blocks-words">
        <Points runtime={runtime} />
        <Callouts runtime={runtime} />
      </div>
    </div>
  )
}

export function SeatEffects({ runtime }: ViewProps) {
  const isOn = useGameState(runtime, ({ live, settings }) => live && settings.effects !== 'off')
  return isOn ? <Stagecraft runtime={runtime} /> : null
}

/** Goes inside `Well`: sparks, callouts such as DOUBLE!, warnings and endings, as the player's `effects` setting says. */
export function Effects() {
  return <SeatEffects runtime={useRuntime('Effects')} />
}
