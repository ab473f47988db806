import type { ReactNode } from 'react'
import type { Figure } from '../config/figures'
import { checkList, SLOT_NAMES, TOOL_NAMES, type Slots, type ToolName } from '../config/own'
import { figureNames } from '../parts/figures'
import { useFeatures } from '../parts/slots'

/** What a host may change in the layout of a whole game or match. */
export interface OwnLayout {
  /** Your own content: `header` and `footer` above and below the well, and `ready`, `paused` and `result` on those cards. */
  slots?: Slots
  /** Which figures show, in order. Default those that the rules call for. */
  figures?: readonly Figure[]
  /** Which tools show, in order. Default all that the game has. */
  toolbar?: readonly ToolName[]
  /** Leaves out the button that opens the settings. */
  hideSettings?: boolean
  /** Your own buttons, after those of the toolbar. */
  tools?: ReactNode
}

/** Gives those props, and the rest. */
export function splitLayout<Props extends OwnLayout>(props: Props) {
  const { slots, figures, toolbar, hideSettings, tools, ...others } = props
  return [{ slots, figures, toolbar, hideSettings, tools }, others] as const
}

export function useLayoutChecks({ slots, figures, toolbar }: OwnLayout) {
  checkList('A slot', SLOT_NAMES, Object.keys(slots ?? {}))
  checkList('figures', figureNames(useFeatures()), figures)
  checkList('toolbar', TOOL_NAMES, toolbar)
}
