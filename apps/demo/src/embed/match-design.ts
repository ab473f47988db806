import type { Rules } from '@blocks/core'
import { versusRules } from '@blocks/core/match'
import { MATCH_LIMITS, OPPONENTS, readMatchNumber, type MatchId } from '../link/read-match'
import { isOption, kebabCase } from '../link/write-link'
import { SERVER } from '../server'
import { GOAL_FIELDS, readForm, type Changes, type Form } from '../setup/form'
import type { Embedding } from './snippets'

/** The options that turn the usual rules of a match into these. */
function optionsOf(rules: Rules) {
  const usual = versusRules()
  const names = Object.keys({ ...usual, ...rules }).filter(isOption) as (keyof Rules)[]
  // A rule that is switched off is left out of the rules, but must be said among the options.
  const changed = names.filter((name) => rules[name] !== usual[name] && typeof rules[name] !== 'object')
  return Object.fromEntries(changed.map((name) => [name, rules[name] ?? false]))
}

/** The Embed page's fields as a match, which has no goal of its own. */
export function readMatchDesign(id: MatchId, typed: Changes, parameters: URLSearchParams) {
  const changes = Object.fromEntries(Object.entries(typed).filter(([name]) => !GOAL_FIELDS.includes(name)))
  const form: Form = { mode: 'ultra', changes, kept: { rules: versusRules() } }
  const { props, fault } = readForm(form)
  const number = (name: keyof typeof MATCH_LIMITS) => readMatchNumber(name, parameters.get(kebabCase(name)) ?? '')
  const game: Embedding['game'] | undefined = props && {
    opponent: OPPONENTS[id],
    server: id === 'online' ? SERVER : undefined,
    level: id === 'versus' ? number('level') : undefined,
    firstTo: number('firstTo'),
    options: optionsOf(props.rules!),
    theme: props.theme,
    seed: props.seed,
  }
  return { form, props: game, fault }
}
