import { versusRules } from '@blocks/core/match'
import { MATCH_LIMITS, OPPONENTS, readMatchNumber, type MatchId } from '../link/read-match'
import { changedOptions, kebabCase } from '../link/write-link'
import { SERVER } from '../server'
import { DEAL_FIELDS, GOAL_FIELDS, readForm, type Changes, type Form } from '../setup/form'
import type { Embedding } from './design'

/** The Embed page's fields as a match, which has no goal of its own. */
export function readMatchDesign(id: MatchId, typed: Changes, parameters: URLSearchParams) {
  const changes = Object.fromEntries(
    Object.entries(typed).filter(([name]) => ![...GOAL_FIELDS, ...DEAL_FIELDS].includes(name)),
  )
  const form: Form = { mode: 'ultra', changes, kept: { rules: versusRules() } }
  const { props, fault } = readForm(form)
  const number = (name: keyof typeof MATCH_LIMITS) => readMatchNumber(name, parameters.get(kebabCase(name)) ?? '')
  const game: Embedding['game'] | undefined = props && {
    opponent: OPPONENTS[id],
    server: id === 'online' ? SERVER : undefined,
    level: id === 'versus' ? number('level') : undefined,
    firstTo: number('firstTo'),
    options: changedOptions(props.rules!, versusRules()),
    theme: props.theme,
    seed: props.seed,
  }
  return { form, props: game, fault }
}
