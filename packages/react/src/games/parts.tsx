// Parts as hosts get them: each brings the features that belong in it, unless the provider has them already.
import { forwardRef } from 'react'
import { hints } from '../features/bot'
import { effects } from '../features/effects'
import { goals } from '../features/puzzle'
import { goalSpeech } from '../features/puzzle/speech'
import { training } from '../features/training'
import { drill } from '../features/training/lazy'
import { finesseFigures } from '../features/training/figures'
import { useRuntime } from '../hooks'
import { Announcer as BareAnnouncer } from '../parts/announcer'
import { useUndo } from '../parts/hint'
import { Bring, Slot, useMissing } from '../parts/slots'
import { Stats as BareStats, type StatsProps } from '../parts/stats'
import { isSolo } from '../runtime/solo'
import { FitBox, type FitProps } from '../screens/fit'
import { Screens as BareScreens, type ScreensProps } from '../screens/screens'
import { SeatLayout } from '../screens/seat-layout'

const IN_STATS = [finesseFigures]
const IN_ANNOUNCER = [finesseFigures, goalSpeech]
const IN_FIT = [finesseFigures, effects]
const IN_STUDY = [hints, goals, drill]
const IN_SCREENS = [goals, training]

/** Score, lines, level and whatever else the mode counts. Each figure renders alone. */
export const Stats = /* @__PURE__ */ forwardRef<HTMLDivElement, StatsProps>(function Stats(props, ref) {
  return (
    <Bring features={IN_STATS}>
      <BareStats {...props} ref={ref} />
    </Bring>
  )
})

/** Tells the game to screen readers, and answers the keys that ask about the piece, the stack, the queue and the figures. */
export const Announcer = () => (
  <Bring features={IN_ANNOUNCER}>
    <BareAnnouncer />
  </Bring>
)

function OwnSeat() {
  useRuntime('Fit with no children')
  return (
    <Bring features={IN_FIT}>
      <SeatLayout />
    </Bring>
  )
}

/**
 * Sizes the cells of the parts inside it so that they fill its box. With no children it is the well, hold, queue and
 * figures as `BlocksGame` lays them out.
 */
export const Fit = /* @__PURE__ */ forwardRef<HTMLDivElement, FitProps>(function Fit(props, ref) {
  return <FitBox {...props} ref={ref} seat={props.children === undefined ? <OwnSeat /> : undefined} />
})

/**
 * Goes inside `Well`. In a mode with no gravity it gives the player undo, redo, the bot's hint and the finesse drill.
 * In a puzzle the hint is the solver's.
 */
export function Study() {
  useUndo(useRuntime('Study'))
  return <Slot name="well" features={useMissing(IN_STUDY)} />
}

/** The result card, and the screens for set-up, help, settings and statistics. They cover the nearest positioned ancestor. */
export function Screens(props: ScreensProps) {
  const screens = <BareScreens {...props} />
  return isSolo(useRuntime('Screens')) ? <Bring features={IN_SCREENS}>{screens}</Bring> : screens
}
