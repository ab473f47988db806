import { createChunk } from '../../base/chunk'
import { analysis } from '../../base/statistics-of'
import { useGameState } from '../../hooks'
import { NotLoaded, useChunk } from '../../parts/later'
import type { Feature, ViewProps } from '../../runtime/feature'
import type { GameState } from '../../runtime/store'
import { hasUndo } from '../../runtime/subscribers/undo'

/** All of training that has to be asked for. It can count as soon as it has come. */
export const screens = /* @__PURE__ */ createChunk(async () => {
  const [module] = await Promise.all([import('./screens'), import('../../base/analysis')])
  await analysis.fetch()
  return module
})

/** Whether the player's setting applies. It leaves alone a position or a puzzle, which is there to teach something else. */
export const offersDrill = (state: GameState) => hasUndo(state) && state.setup.startsBare

const isDrilling = (state: GameState) =>
  state.setup.drill ? hasUndo(state) : state.settings.drill && offersDrill(state)

export function DrillIfOn({ runtime }: ViewProps) {
  const isOn = useGameState(runtime, isDrilling)
  const module = useChunk(screens, isOn)
  return isOn && (module ? <module.Drill runtime={runtime} /> : <NotLoaded chunk={screens} isCard />)
}

/** The part of training that `Study` brings. */
export const drill: Feature = { name: 'training', slots: { well: DrillIfOn } }
